id: my-mod
name: My Mod
description: Two more rooms for the crypt.
version: 0.1.0
api: 1
content: [rooms.yaml]
