# After a club's report of its game. The terrain, and any number that the report lacks, are our own.
name: Four hundred and fifty-three
summary: Redcoats seek a fight; the French want to scout the ground and go.
table: [48, 48]
turns: 8
terrain:
  - {kind: woods, area: [[2,10],[14,9],[15,22],[3,24]]}
  - {kind: woods, area: [[34,26],[46,25],[46,38],[35,39]]}
  - {kind: woods, area: [[33,6],[44,6],[44,16],[35,17]]}
  - {kind: crops, area: [[6,29],[17,29],[17,37],[6,37]]}
  - {kind: fence, line: [[18,31],[31,31]]}
  - {kind: fence, line: [[18,16],[31,16]]}
  - {kind: road, line: [[24,0],[24,48]], width: 2}
buildings:
  - {id: farm, rect: [17,21,5,5], openings: [{kind: door, at: [22,23.5]}, {kind: window, at: [19.5,21]}, {kind: window, at: [19.5,26]}]}
  - {id: barn, rect: [27,21,5,4], openings: [{kind: door, at: [27,23]}, {kind: window, at: [29.5,21]}, {kind: window, at: [29.5,25]}]}
sides:
  - id: british
    objective: engagement
    units:
      - {id: major, profile: officer, weapons: [musket], points: 35}
      - {id: line, profile: regulars, figures: 12}
      - {id: grenadiers, profile: grenadiers, figures: 12}
      - {id: rangers, profile: rangers, figures: 8}
      - {id: lights, profile: light_infantry, figures: 10}
      - {id: militia, profile: militia, figures: 6}
  - id: french
    objective: scouting
    units:
      - {id: colonel, profile: officer, weapons: [musket], points: 35, reserve: &walk-on {from_turn: 1, need: 1}}
      - {id: fusiliers-a, profile: regulars, figures: 12, reserve: *walk-on}
      - {id: fusiliers-b, profile: regulars, figures: 12, reserve: *walk-on}
      - {id: marines, profile: marines, figures: 10, reserve: *walk-on}
      - {id: war-chief, profile: chief, reserve: *walk-on}
      - {id: band-a, profile: warriors, figures: 6, reserve: *walk-on}
      - {id: band-b, profile: warriors, figures: 6, reserve: *walk-on}
      - {id: band-c, profile: warriors, figures: 6, reserve: *walk-on}
