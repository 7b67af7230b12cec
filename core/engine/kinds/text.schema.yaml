title: TextDocument
description: Translations of the text that the game shows.
type: object
required: [language, strings]
properties:
  language: { type: string, description: The language's name as the settings screen shows it. }
  strings:
    type: object
    additionalProperties: { type: string }
    description: "The English text, then its translation. Keep placeholders such as {n}."
