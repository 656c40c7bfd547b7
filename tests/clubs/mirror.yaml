# After a club's report of its game. The terrain, and any number that the report lacks, are our own.
name: Mirror in the woods
summary: Two near-equal bands, all hidden, in thick forest. Sixteen losses lose the game.
table: [48, 48]
turns: 8
options: {hidden_movement: true}
terrain:
  - {kind: woods, area: [[0,0],[21,0],[19,17],[12,22],[0,21]]}
  - {kind: woods, area: [[48,48],[27,48],[29,31],[36,26],[48,27]]}
  - {kind: woods, area: [[26,2],[48,0],[48,22],[36,21],[27,14]]}
  - {kind: woods, area: [[22,46],[0,48],[0,26],[12,27],[21,34]]}
buildings:
  - {id: cabin-a, rect: [17,22,5,4], openings: [{kind: door, at: [22,24]}, {kind: window, at: [19.5,22]}, {kind: window, at: [19.5,26]}]}
  - {id: cabin-b, rect: [26,22,5,4], openings: [{kind: door, at: [26,24]}, {kind: window, at: [28.5,22]}, {kind: window, at: [28.5,26]}]}
sides:
  - id: british
    units:
      - {id: captain, profile: officer, type: irregular, move: 6, traits: [officer, scouts], weapons: [musket, thrown]}
      - {id: rangers-a, profile: rangers, figures: 8}
      - {id: rangers-b, profile: rangers, figures: 8}
      - {id: mohawks, profile: warriors, figures: 6}
  - id: french
    units:
      - {id: ensign, profile: officer, type: irregular, move: 6, traits: [officer, scouts], weapons: [musket, thrown]}
      - {id: canadians, profile: canadians, figures: 8}
      - {id: coureurs, profile: canadians, figures: 8, traits: [scouts, woodcraft]}
      - {id: hurons, profile: warriors, figures: 6}
