title: Manifest
description: plugin.yaml, which says what a plugin is, what it needs and what it holds.
type: object
required: [id, version, api]
properties:
  id: { type: string, description: "Lower-case letters, digits and hyphens. It begins the id of everything in the plugin." }
  name: { type: string, description: Shown to players. The id by default. }
  description: { type: string, default: "" }
  version: { type: string, description: A semantic version such as 1.0.0. }
  api: { type: integer, description: The version of the SDK that it was written for. Today that is 1. }
  enabled: { type: boolean, default: true, description: False keeps a bundled pack off until it is named with --mod. }
  main: { type: string, description: The file whose default export is the plugin's code. }
  requires:
    type: object
    default: {}
    additionalProperties: { type: string }
    description: The plugins that it needs, each with a version range. They load first.
  optional:
    type: object
    default: {}
    additionalProperties: { type: string }
    description: The plugins that it builds on when they are there, each with a version range.
  conflicts:
    type: object
    default: {}
    additionalProperties: { type: string }
    description: The plugins that it cannot run with, each with a version range.
  provides:
    type: object
    default: {}
    description: By registering hook, the names that its code adds. As a map, each name has a schema file or null.
    additionalProperties:
      anyOf:
        - { type: array, items: { type: string } }
        - { type: object, additionalProperties: { type: string, nullable: true } }
  kinds:
    type: object
    default: {}
    additionalProperties: { type: string }
    description: New kinds of document, each with its schema file.
  fields:
    type: object
    default: {}
    additionalProperties: { type: string }
    description: Fields to add to the kinds of others, each kind with a schema file.
  hooks:
    type: object
    default: {}
    description: Hooks that its code calls and other plugins can tap.
    additionalProperties:
      type: object
      properties:
        type: { enum: [event, waterfall], default: event }
        description: { type: string, default: "" }
  settings:
    type: object
    default: {}
    description: What players can change, each as a schema with a default.
    additionalProperties: { type: object, required: [default] }
  libraries: { type: array, default: [], items: { type: string }, description: The npm packages that its code imports. }
  content: { type: array, default: [], items: { type: string }, description: Its content files and folders. }
