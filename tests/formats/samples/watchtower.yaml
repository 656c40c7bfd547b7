format: 1
name: The watchtower
table: [48, 48]
turns: 8
weather: clear
options: {one_use: unit}
house_rules: {weapons: {musket: {range: 18}}}
terrain:
  - {id: copse, kind: woods, area: [[4, 4], [16, 4], [16, 12], [4, 12]]}
  - {kind: fence, line: [[20, 30], [32, 30]], cover: dense}
buildings:
  - id: tower
    rect: [22, 20, 6, 6]
    material: reinforced
    size: 2
    levels: 2
    stairs: [23, 21]
    opening_cover: heavy
    openings:
      - {kind: door, at: [25, 26], open: true}
      - {kind: window, at: [22, 23], width: 0.5, level: 1}
guns:
  - {id: swivel, kind: swivel, at: [30, 24]}
  - {id: piece, kind: light, at: [8, 44], facing: 90, crew: crew}
sides:
  - id: british
    edge: south
    objective: {kind: raid, buildings: [tower]}
    deploy: [0, 40, 48, 8]
    units:
      - {id: rangers, profile: rangers, figures: 6, gear: [torches]}
      - {id: crew, profile: gunners, at: [[6.5, 44], [8, 42.5], [8, 45.5]]}
      - {id: line, profile: regulars, figures: 8, row: [[10, 40], [17, 40]]}
      - {id: relief, profile: provincials, figures: 8, reserve: true}
      - {id: captain, profile: officer, type: irregular, move: 6, weapons: [musket, pistol]}
  - id: french
    objective: deny
    units:
      - {id: watch, profile: militia, figures: 6}
      - {id: late, profile: marines, figures: 8, reserve: {from_turn: 3, need: 5, edge: east}}
