name: A group is lost, in a share that is rounded up, and by the one who shot
rules: ["12.5", "12.7", "12.8"]
groups: {watch: [post-a, post-b]}
sides:
  - id: red
    goals:
      - {id: most, if: {lost: watch, at_least: 1/2}, points: 3}
      - {id: own, each: {lost: watch, by: major}}
      - {id: few, if: {alive: watch, at_most: 50%}, points: -1}
    units:
      - {id: line, profile: regulars, at: [[10, 40]]}
      - {id: major, profile: officer, at: [[20, 36]]}
  - id: blue
    goals: []
    units:
      - {id: post-a, profile: regulars, at: [[10, 32]]}
      - {id: post-b, profile: regulars, at: [[20, 32], [21, 32]]}
dice: {hit: 6, kill: 6, reaction: 6}
script:
  - card: red regular
  - {unit: line, do: {shoot: post-a}}
  - expect: {red.goals.most: 0, red.goals.own: 0, red.goals.few: 0}
  - {unit: major, do: {shoot: post-b}}
  - expect: {red.goals.most: 3, red.goals.own: 1, red.goals.few: -1, red.points: 3, red.wins: true}
---
name: A rout is put down to whoever caused the test
rules: ["12.7"]
sides:
  - id: red
    goals:
      - {id: all, each: {lost: blue, by: line}}
      - {id: shot, each: {lost: blue, by: line, how: shot}}
      - {id: units, each: {destroyed: blue}}
      - {id: blood, if: {attacked: blue, by: red, at_least: 1}}
    units: [{id: line, profile: regulars, at: [[10, 40]]}]
  - {id: blue, units: [{id: foe, profile: militia, figures: 4, row: [[10, 32], [13, 32]]}]}
dice: {hit: 6, kill: 6, reaction: 1}
script:
  - expect: {red.goals.blood: 0}
  - card: red regular
  - {unit: line, do: {shoot: foe}}
  - expect: {foe.reaction: rout, red.goals.all: 4, red.goals.shot: 1, red.goals.units: 1, red.goals.blood: 1}
---
name: A place is held by a figure within 2 inches, until an enemy is as near
rules: ["12.6", "12.7", "12.8"]
places: {field: {rect: [10, 10, 6, 6]}, well: {around: [30, 13], within: 1}}
sides:
  - id: red
    goals:
      - {id: ground, each: {held: [field, well], by: red}, every_turn: true}
      - {id: inside, if: {present: picket, in: field}}
      - {id: been, each: {visited: [field, well], by: red}}
    units:
      - {id: picket, profile: regulars, at: [[18.5, 13]]}
      - {id: sentry, profile: regulars, at: [[31.5, 13]]}
  - {id: blue, goals: [], units: [{id: foe, profile: regulars, at: [[13, 6]]}]}
script:
  - turn: next
  - expect: {red.goals.ground: 2, red.goals.inside: 0, red.goals.been: 1}
  - card: blue regular
  - {unit: foe, do: {move: [[13, 7.5]]}}
  - card: red regular
  - {unit: picket, do: {move: [[15.5, 14]]}}
  - turn: next
  - expect: {red.goals.ground: 3, red.goals.inside: 1, red.goals.been: 2}
---
name: A hidden marker is present nowhere, and what has held once is remembered
rules: ["12.7", "4.6"]
options: {hidden_movement: true}
places: {glade: {around: [10, 10], within: 2}}
sides:
  - id: red
    goals:
      - {id: now, if: {present: lads, in: glade}}
      - {id: once, if: {ever: {present: walker, in: glade}}}
      - {id: unseen, if: {seen: walker, at_most: 0}}
    units:
      - {id: lads, profile: rangers, at: [[10, 10]]}
      - {id: walker, profile: regulars, at: [[15, 10]]}
  - {id: blue, goals: [], units: [{id: foe, profile: militia, at: [[46, 46]]}]}
weather: fog
script:
  - card: red regular
  - {unit: walker, do: {move: [[12, 10]]}}
  - {unit: walker, do: {move: [[15, 10]]}}
  - expect: {lads.hidden: true, red.goals.now: 0, red.goals.once: 1, red.goals.unseen: 1}
---
name: Only those whom a goal names may leave, and only by its stretch
rules: ["5.7", "12.6"]
places: {track: {edge: east, from: 20, to: 28}}
sides:
  - id: red
    goals: [{id: away, each: {left: [near, far], through: track}, points: 2}]
    units:
      - {id: near, profile: regulars, at: [[46, 24]]}
      - {id: far, profile: regulars, at: [[46, 8]]}
      - {id: other, profile: regulars, at: [[46, 26]]}
  - {id: blue, units: [{id: foe, profile: militia, at: [[4, 4]]}]}
script:
  - card: red regular
  - refused: {unit: far, do: {leave: true}}
  - refused: {unit: other, do: {leave: true}}
  - {unit: near, do: {leave: true}}
  - expect: {red.goals.away: 2, near.left: 1}
---
name: One bearer has half his Move and two have all of it, and neither shoots
rules: ["12.9"]
objects: [{id: furs, count: 2, at: [10, 6], carried: {1: 1/2, 2: 1}}]
sides:
  - id: red
    goals: [{id: loot, each: {left: furs, through: north, by: red}}]
    units: [{id: band, profile: rangers, at: [[9, 5], [10, 5], [11, 5]]}]
  - {id: blue, units: [{id: foe, profile: regulars, at: [[10, 14]]}]}
script:
  - card: red irregular
  - {unit: band, do: {take: furs}}
  - expect: {furs.carried: 2}
  - card: red irregular
  - refused: {unit: band, do: {shoot: foe}}
  - refused: {unit: band, do: {move: [[11, 1.5]], figures: [3]}}
  - refused: {unit: band, do: {leave: true, figures: [1]}}
  - {unit: band, do: {leave: true}}
  - expect: {furs.left: 1, band.left: 2, red.goals.loot: 1}
  - card: red irregular
  - {unit: band, do: {drop: true}}
  - expect: {furs.lying: 1, furs.at: [11, 5]}
---
name: A bearer who falls drops his load, and the enemy may take it up
rules: ["12.9"]
objects: [{id: chest, at: [10, 10], carried: {1: 1}}]
sides:
  - {id: red, units: [{id: thief, profile: rangers, at: [[10, 11]]}]}
  - {id: blue, units: [{id: guard, profile: regulars, at: [[10, 15]]}]}
dice: {hit: 6, kill: 6}
script:
  - card: red irregular
  - {unit: thief, do: {take: chest}}
  - card: blue regular
  - {unit: guard, do: {shoot: thief}}
  - expect: {chest.lying: 1, chest.at: [10, 11]}
  - refused: {unit: guard, do: {take: chest}}
  - {unit: guard, do: {move: [[10, 13]]}}
  - card: blue regular
  - {unit: guard, do: {take: chest, bearers: 1}}
  - expect: {chest.carried: 1}
---
name: A wagon goes so far in an action, crosses no fence, and leaves alone
rules: ["12.9"]
terrain: [{kind: fence, line: [[0, 8], [30, 8]]}]
objects: [{id: wagon, at: [7, 10], hauled: 4}]
sides:
  - id: red
    goals: [{id: safe, if: {left: wagon, through: west}}]
    units: [{id: escort, profile: regulars, at: [[7, 11]]}]
  - {id: blue, units: [{id: foe, profile: militia, at: [[20, 14]]}]}
script:
  - card: red regular
  - refused: {unit: escort, do: {drive: wagon, to: [7, 7]}}
  - refused: {unit: escort, do: {drive: wagon, to: [2.9, 10]}}
  - refused: {unit: escort, do: {drive: wagon}}
  - refused: {unit: escort, do: [{drive: wagon, to: [3, 10]}, {shoot: foe}]}
  - {unit: escort, do: [{drive: wagon, to: [3, 10]}, {move: [[3, 11]]}]}
  - expect: {wagon.at: [3, 10]}
  - {unit: escort, do: {drive: wagon}}
  - expect: {wagon.left: 1, escort.figures: 1, red.goals.safe: 1}
---
name: A roll by turn is never made before the first, the last goes on, and a called reserve enters by its track
rules: ["12.10", "2.6"]
places: {track: {edge: east, from: 20, to: 28}}
triggers: [{when: turn_start, if: {roll: {2: 6+, 3: 4+}}, then: {arrive: relief, through: track}}]
sides:
  - id: red
    units:
      - {id: camp, profile: militia, at: [[24, 24]]}
      - {id: relief, profile: regulars, figures: 1, reserve: called}
  - {id: blue, units: [{id: foe, profile: militia, at: [[4, 4]]}]}
dice: {trigger: [5, 3, 4]}
script:
  - turn: next
  - turn: next
  - expect: {relief.arriving: false}
  - turn: next
  - card: red regular
  - refused: {unit: relief, do: {move: [[46, 10]]}}
  - {unit: relief, do: {move: [[45, 24]]}}
  - expect: {relief.figures: 1}
---
name: Triggers fire once, in their order, and before the goals
rules: ["12.10", "12.8"]
triggers:
  - {when: turn_end, then: [{remove: [watch, late]}, {weather: rain}]}
  - {when: turn_end, if: {lost: watch}, then: {score: 2, for: red}}
  - {when: turn_end, if: {turn: 2}, then: end}
sides:
  - id: red
    goals: [{id: toll, each: {lost: blue}, every_turn: true}]
    units: [{id: line, profile: regulars, at: [[10, 40]]}]
  - id: blue
    units:
      - {id: watch, profile: militia, at: [[4, 4]]}
      - {id: late, profile: militia, figures: 2, reserve: {from_turn: 5}}
      - {id: rest, profile: militia, at: [[40, 4]]}
script:
  - turn: next
  - expect: {late.lost: 2, red.points: 5, game.weather: rain, game.decided: false}
  - turn: next
  - expect: {red.points: 8, game.decided: true}
---
name: A garrison that is wiped out does not win because its house is not yet alight
rules: ["12.3", "12.4"]
buildings: [{id: hut, rect: [20, 20, 4, 4]}]
results: {1: minor victory, 3: major victory}
sides:
  - id: red
    goals: [{id: burn, if: {alight: hut}, points: 3}]
    units: [{id: lads, profile: rangers, gear: [torches], at: [[21, 25], [22, 25]]}]
  - {id: blue, objective: deny, units: [{id: foe, profile: militia, at: [[22, 32]]}]}
dice: {hit: 6, kill: 6}
script:
  - card: red irregular
  - {unit: lads, do: {shoot: foe}}
  - expect: {blue.beaten: true, blue.points: 3, game.decided: false}
  - card: red irregular
  - {unit: lads, do: {torch: hut}}
  - expect: {red.wins: true, game.grade: 3, game.decided: true}
---
name: A protector who has lost most of his people does not win by being left on the field
rules: ["12.4"]
sides:
  - {id: red, objective: pillage, units: [{id: raider, profile: regulars, at: [[10, 40], [11, 40]]}]}
  - id: blue
    objective: protection
    units:
      - {id: folk, profile: civilians, at: [[10, 32], [11, 32]]}
      - {id: child, profile: civilians, at: [[44, 4]]}
      - {id: guard, profile: regulars, figures: 5, row: [[16, 38], [16, 42]]}
dice: {hit: 6, kill: 6}
script:
  - card: red regular
  - {unit: raider, do: {shoot: folk}}
  - card: blue regular
  - {unit: guard, do: {shoot: raider}}
  - expect: {red.beaten: true, blue.met_at_end: false, blue.wins: false, red.wins: false}
---
name: A game is decided once the last torch is lost
rules: ["12.3"]
buildings: [{id: hut, rect: [20, 20, 4, 4]}]
sides:
  - id: red
    objective: raid
    units:
      - {id: lads, profile: rangers, gear: [torches], at: [[10, 40]]}
      - {id: rest, profile: regulars, at: [[40, 44]]}
  - {id: blue, objective: deny, units: [{id: foe, profile: regulars, at: [[10, 34]]}]}
dice: {hit: 6, kill: 6}
script:
  - expect: {game.decided: false}
  - card: blue regular
  - {unit: foe, do: {shoot: lads}}
  - expect: {red.beaten: false, game.decided: true, blue.wins: true}
---
name: A secret choice is shown when a unit enters by it
rules: ["12.6", "12.11"]
places: {way: {choose: [west, east], by: red, secret: true}}
sides:
  - {id: red, units: [{id: party, profile: regulars, figures: 1, reserve: {need: 1, through: way}}]}
  - {id: blue, units: [{id: foe, profile: militia, at: [[24, 4]]}]}
script:
  - card: red regular
  - refused: {unit: party, do: {move: [[46, 24]]}}
  - {unit: party, do: {move: [[3, 24]]}}
  - expect: {party.1.at: [3, 24]}
---
name: A third of a Move of 6 inches is 2, and an officer is in the place that is round him
rules: ["12.6", "12.9"]
objects: [{id: bell, at: [10, 11], carried: {2: 1/3}}]
sides:
  - id: red
    goals: [{id: rally, each: {present: red, in: {around: captain, within: 3}}}]
    units:
      - {id: party, profile: rangers, at: [[10, 10], [11, 10]]}
      - {id: captain, profile: officer, at: [[10, 5]]}
  - {id: blue, units: [{id: watch, profile: militia, figures: 4}]}
script:
  - card: red irregular
  - {unit: party, do: {take: bell}}
  - expect: {red.goals.rally: 1}
  - turn: next
  - card: red irregular
  - refused: {unit: party, do: {move: [[10, 7.9], [11, 7.9]]}}
  - {unit: party, do: {move: [[10, 8], [11, 8]]}}
  - expect: {red.goals.rally: 3}
