# It takes floors 1 and 2 from the crypt, and inherits the rest: the generator, the sizes and the growth.
# Rooms and encounters that say `floors: [cistern]` appear only here, in place of the crypt's.
kind: floor
id: cistern
extends: crypt:crypt
name: The Drowned Cistern
from: 1
to: 2
priority: 1
tileset: sandstone
