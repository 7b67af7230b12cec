# Strings for English reword the game. Any other language's name adds it to the settings screen.
kind: text
id: english
language: English
strings:
  New run: New hard run
  Fight down through the crypt.: The dead are quicker, and you have a heart less.
  FLOOR CLEARED: FLOOR SURVIVED
