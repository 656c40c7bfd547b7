# A campaign's file in format 1. It must open for ever, so never edit it.
format: 1
name: {en: The ford and the barn, ru: Брод и амбар}
briefing: Two patrols quarrel over a ford.
rules: {back: 5+, wounded: 3+, relief: 10, aid: 10%, levy: 1/2, experience: 2, most_talents: 2, most_battles: 4}
sides:
  - id: red
    name: Reds
    briefing: Red secrets.
    purse: 20
    income: 16
    pool:
      - {id: hale, name: Captain Hale, summary: A surveyor., profile: officer}
      - {id: line, name: Line, profile: regulars, figures: 10}
      - {id: scouts, name: Scouts, profile: rangers, figures: 6, replacements: 1}
      - {id: crew, profile: gunners, figures: 4, upgrades: [light_gun]}
    successors: [Lieutenant Pell]
  - id: blue
    name: Blues
    pool:
      - {id: roy, name: Captain Roy, profile: officer, talents: [brave]}
      - {id: ensign, name: Ensign Duval, profile: militia officer}
      - {id: marines, profile: marines, figures: 8}
      - {id: farmers, profile: militia, figures: 12, weapons: {musket: 8, rifle: 4}}
battles:
  - id: ford
    at: ford
    allowance: 150
    sides:
      red: {plays: south, briefing: Cross it.}
      blue: {keep: ferrymen}
    scenario: &field
      name: The ford
      turns: 2
      table: [24, 24]
      buildings: [{id: shed, rect: [2, 10, 4, 4], openings: [{kind: door, at: [6, 12]}]}]
      places: {middle: {around: [12, 12], within: 4}}
      sides:
        - id: north
          edge: north
          goals: [{id: hold, if: {held: middle, by: north}}]
          units:
            - {id: ferrymen, profile: militia, figures: 4}
            - {id: guard, profile: marines, figures: 8}
        - id: south
          edge: south
          goals: [{id: hold, if: {held: middle, by: south}}, {id: rout, if: {lost: north, at_least: 1/2}}]
          units:
            - {id: patrol, profile: regulars, figures: 8}
    next:
      - if: [{won: red}, {lost: red, at_most: 1/4}]
        to: barn
        say: The Reds press on.
        gives: {red: {purse: 5, allowance: 7}}
      - {if: {drawn: true}, to: ford}
      - last
  - {id: barn, name: The barn, scenario: *field, at: barn, points: 2}
  - id: last
    name: The last stand
    scenario: *field
    points: 3
    next:
      - {if: {leads: blue, at_least: 4}, to: rout}
      - end
endings:
  - {id: rout, name: The Reds are routed, briefing: They never came back., winner: blue}
map:
  size: [60, 40]
  places:
    - {id: ford, name: Ford, at: [20, 20]}
    - {id: barn, at: [40, 10], kind: town}
  rivers: [{name: Otter Creek, line: [[0, 25], [20, 20], [60, 30]]}]
  lakes: [{area: [[50, 0], [60, 0], [60, 8]]}]
  routes: [{line: [[20, 20], [40, 10]]}]
  labels: [{name: The wilds, at: [10, 5], turn: 10}]
