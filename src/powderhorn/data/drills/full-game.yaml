name: A plot that alone succeeds turns a defeat into a draw
rules: ["13.1", "12.4"]
sides:
  - id: red
    objective: {kind: engagement, units: [watch]}
    units: [{id: line, profile: regulars, at: [[10, 40]]}]
  - id: blue
    units:
      - {id: watch, profile: regulars, at: [[10, 32]]}
      - {id: army, profile: regulars, at: [[40, 2]]}
      - {id: major, profile: officer, side_plot: {plot: oath, about: army}, at: [[44, 2]]}
dice: {hit: 6, kill: 6}
script:
  - expect: {blue.goals.oath: 2, blue.wins: true}
  - card: red regular
  - {unit: line, do: {shoot: watch}}
  - expect: {red.met: true, red.wins: false, blue.wins: false}
---
name: An officer takes a prisoner in melee, and leaves with him
rules: ["13.1", "12.9"]
sides:
  - id: red
    units:
      - {id: major, profile: officer, side_plot: capture, at: [[5, 10]]}
      - {id: line, profile: regulars, at: [[40, 44]]}
  - id: blue
    units: [{id: picket, profile: officer, at: [[2, 10]]}, {id: army, profile: regulars, at: [[40, 2]]}]
dice: {major.attack: 6, picket.attack: 1, defence: 1, reaction: 6}
script:
  - card: red regular
  - refused: {unit: major, do: {leave: true}}
  - {unit: major, do: {charge: picket}}
  - expect: {major-prisoner.carried: 1, red.goals.capture: 0}
  - {unit: major, do: {leave: true}}
  - expect: {red.goals.capture: 2}
---
name: Each action spent on a cipher lowers the need by one
rules: ["13.1"]
sides:
  - id: red
    units:
      - {id: major, profile: officer, side_plot: decipher, at: [[5, 40]]}
      - {id: line, profile: regulars, at: [[40, 44]]}
  - {id: blue, units: [{id: army, profile: regulars, at: [[40, 2]]}]}
dice: {plot: 5}
script:
  - card: red regular
  - {unit: major, do: {wait: true}}
  - {unit: major, do: {wait: true}}
  - expect: {red.goals.decipher: 0}
  - card: red forward
  - {unit: major, do: {wait: true}}
  - expect: {red.goals.decipher: 2}
---
name: A truce is kept by a side that fires second, and a disdained officer steadies nobody
rules: ["13.1", "11.3"]
sides:
  - id: red
    units:
      - {id: major, profile: officer, side_plot: truce, at: [[40, 44]]}
      - {id: line, profile: regulars, at: [[10, 40]]}
  - id: blue
    units:
      - {id: ensign, profile: officer, side_plot: disdained, at: [[12, 29]]}
      - {id: foe, profile: regulars, figures: 5, row: [[10, 32], [14, 32]]}
dice: {foe.hit: 1, hit: 6, kill: 6, reaction: 6}
script:
  - card: blue regular
  - {unit: foe, do: {shoot: line}}
  - card: red regular
  - {unit: line, do: {shoot: foe}}
  - expect: {red.goals.truce: 2, blue.goals.disdained: 0, foe.tests: 1, foe.modifier: 0}
---
name: A traitor makes for the enemy from the third turn, and his own men shoot him
rules: ["13.1", "12.10"]
sides:
  - id: red
    units:
      - {id: major, profile: officer, side_plot: traitor, at: [[10, 40]]}
      - {id: line, profile: regulars, at: [[13, 40]]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[10, 2]]}]}
dice: {plot: 4}
script:
  - turn: next
  - expect: {major.1.at: [10, 40]}
  - turn: next
  - expect: {major.1.at: [10, 36], red.goals.traitor: 0}
  - turn: next
  - expect: {major.lost: 1, red.goals.traitor: 2}
---
name: Talents add to a Move, a shot, the Forward card and a friend's test
rules: ["13.2"]
sides:
  - id: red
    units:
      - {id: runner, profile: officer, talents: [agile], at: [[30, 40]]}
      - {id: marksman, profile: officer, talents: [sharpness], at: [[10, 36]]}
      - {id: driver, profile: officer, talents: [energetic], at: [[40, 40]]}
      - {id: planner, profile: officer, talents: [tactician], at: [[44, 40]]}
  - id: blue
    units:
      - {id: ensign, profile: officer, talents: [charismatic], at: [[12, 29]]}
      - {id: foe, profile: regulars, figures: 5, row: [[10, 32], [14, 32]]}
dice: {hit: 6, kill: 6, reaction: 6}
script:
  - expect: {red.cards: 4, blue.cards: 3}
  - card: red forward
  - expect: {driver.actions: 2, runner.actions: 1}
  - {unit: runner, do: {move: [[30, 34]]}}
  - {unit: marksman, do: {shoot: foe}}
  - expect: {marksman.needs.hit: [4], foe.modifier: 2}
---
name: An event comes once, and on a low roll nothing does
rules: ["13.3"]
options: {events: true}
sides:
  - {id: red, units: [{id: line, profile: regulars, figures: 6, row: [[10, 40], [15, 40]]}]}
  - {id: blue, units: [{id: major, profile: officer, at: [[40, 2]]}]}
dice: {event: [4, 4, 4, 5, 4, 5, 5, 1], wound: 4, reaction: 6}
script:
  - card: event
  - expect: {line.lost: 0}
  - card: event
  - expect: {line.lost: 1, line.tests: 1}
  - card: event
  - expect: {line.lost: 1}
  - turn: next
  - card: event
  - expect: {game.weather: rain}
---
name: An event passes over officers and civilians in reserve too
rules: ["13.3"]
options: {events: true}
sides:
  - id: red
    units:
      - {id: major, profile: officer, reserve: {from_turn: 5}}
      - {id: settlers, profile: civilians, figures: 4, reserve: {from_turn: 5}}
  - {id: blue, units: [{id: watch, profile: militia, figures: 4, row: [[10, 10], [13, 10]]}]}
dice: {event: [6, 5]}
script:
  - card: event
  - expect: {major.arriving: false, settlers.arriving: false}
---
name: The weather is rolled before the game, and its end two turns before the last
rules: ["13.4", "13.5"]
turns: 4
options: {random_weather: true, random_end: true}
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[10, 40]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[40, 2]]}]}
dice: {weather: 1, trigger: 4}
script:
  - expect: {game.weather: mist}
  - turn: next
  - turn: next
  - expect: {game.decided: false}
  - turn: next
  - expect: {game.decided: true}
