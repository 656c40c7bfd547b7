# Every key of the scenario format, for the tests that rewrite and break it.
format: 1
name: {en: The landing, ru: Высадка}
summary: Boats against a stockade.
briefing: Take the post.
table: [36, 36]
turns: 2
weather: snow
options: {hidden_movement: true, one_use: unit, grenade_fuse: next_action, building_damage: cumulative}
house_rules:
  weather: {snow: -2}
  weapons:
    musket: {range: 18}
    blunderbuss: {range: 8, lethality: 3, black_powder: true, to_hit: 1}
  profiles:
    sailors: {type: irregular, move: 5, shoot: 5, attack: 4, defence: 4, weapons: [blunderbuss], points: 6}
  terrain:
    hedge: {shape: line, cover: dense, going: obstacle}
  materials:
    brick: {cover: heavy, bombard: -1, actions_per_size: 5}
terrain:
  - {id: river, name: The river, kind: water, line: [[0, 32], [36, 32]], width: 8}
  - {kind: hedge, line: [[2, 20], [8, 20]], cover: light}
  - {kind: woods, area: [[26, 16], [34, 16], [34, 24], [26, 24]], going: very_difficult, blocks_sight: true}
  - kind: palisade
    line: [[8, 14], [24, 14]]
    openings: [{kind: gate, at: [16, 14], width: 2, open: false}, {kind: loophole, at: [12, 14]}]
buildings:
  - id: store
    name: The store
    rect: [12, 4, 10, 4]
    turn: 10
    material: brick
    size: 2
    levels: 2
    stairs: [13, 5]
    cover: dense
    opening_cover: dense
    rules: {floor_cost: 1, stairs: free}
    openings: [{kind: door, at: [17, 8]}, {kind: window, at: [12, 6], width: 0.5, level: 1}]
boats:
  - {id: bateau, kind: bateau, at: [12, 32], facing: 90}
guns:
  - {id: swivel, kind: swivel, boat: bateau}
  - {id: piece, kind: light, at: [28, 8], facing: 180, crew: crew, limbered: false}
sides:
  - id: navy
    name: The navy
    briefing: Burn the store.
    edge: south
    objective: {any: [{kind: raid, buildings: [store], count: 1}, {kind: pillage, share: 0.5}]}
    deploy: [0, 22, 36, 5]
    units:
      - {id: tars, profile: sailors, figures: 3, aboard: bateau, gear: [torches]}
      - {id: scouts, profile: rangers, figures: 2, deploy: [26, 16, 8, 8]}
      - {id: guides, profile: warriors, figures: 2, weapons: [bow]}
      - {id: captain, profile: officer, type: irregular, move: 5, at: [[14, 24]]}
  - id: post
    objective: {all: [defence, protection]}
    units:
      - {id: crew, profile: gunners, at: [[26.5, 8], [29.5, 8]]}
      - {id: guard, profile: grenadiers, figures: 3, row: [[11, 13], [13, 13]], weapons: [musket, grenade]}
      - {id: clerks, profile: civilians, at: [[17, 6]], level: 1}
      - {id: relief, profile: canadians, figures: 2, hidden: false, reserve: {from_turn: 2, need: 3, edge: west}}
