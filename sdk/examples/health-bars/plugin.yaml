id: health-bars
name: Health Bars
description: A bar over each wounded enemy, which drains after each blow.
version: 0.1.0
api: 1
main: index.ts
provides:
  hudWidgets: [bars]
settings:
  always: { type: boolean, default: false, description: Show the bars of unhurt enemies too. }
