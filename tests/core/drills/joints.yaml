# Scenery that touches is one piece, however it was drawn.
name: A rider pays for the obstacle where a fence carries on from a wall
rules: ["5.1"]
terrain:
  - {kind: wall, line: [[30, 2], [30, 24]]}
  - {kind: fence, line: [[30, 23], [30, 46]]}
sides:
  - id: red
    units:
      - {id: far, profile: dragoons, at: [[33.5, 12]]}
      - {id: near, profile: dragoons, at: [[33.5, 25]]}
  - {id: blue, units: []}
script:
  - card: red regular
  - refused: {unit: far, do: {move: [[26.5, 12]]}}
  - refused: {unit: near, do: {move: [[26.5, 25]]}}
---
name: Nobody walks through the joint of two palisades that meet end to end
rules: ["3.1"]
terrain:
  - {kind: palisade, line: [[4, 20], [20, 20]]}
  - {kind: palisade, line: [[20, 20], [40, 20]]}
sides:
  - id: red
    units:
      - {id: far, profile: regulars, at: [[12, 21.5]]}
      - {id: near, profile: regulars, at: [[20.5, 21.5]]}
  - {id: blue, units: []}
script:
  - card: red regular
  - refused: {unit: far, do: {move: [[12, 18.5]]}}
  - refused: {unit: near, do: {move: [[20.5, 18.5]]}}
---
name: A rider can't pass the joint of two slanting palisades
rules: ["3.1"]
terrain:
  - {kind: palisade, line: [[4, 4], [24, 24]]}
  - {kind: palisade, line: [[44, 44], [24, 24]]}
sides:
  - id: red
    units:
      - {id: far, profile: dragoons, at: [[12, 16]]}
      - {id: near, profile: dragoons, at: [[23, 27]]}
  - {id: blue, units: []}
script:
  - card: red regular
  - refused: {unit: far, do: {move: [[16, 12]]}}
  - refused: {unit: near, do: {move: [[27, 23]]}}
---
name: Nobody walks between two turned houses that touch
rules: ["1.1", "5.3", "7.2"]
buildings:
  - {id: upper, rect: [13.757, 18.757, 12, 2], turn: 45}
  - {id: lower, rect: [22.243, 27.243, 12, 2], turn: 45}
sides:
  - id: red
    units:
      - {id: far, profile: rangers, at: [[20.5, 23.5]]}
      - {id: near, profile: rangers, at: [[22.5, 25.5]]}
  - {id: blue, units: []}
script:
  - card: red irregular
  - refused: {unit: far, do: {move: [[23.5, 20.5]]}}
  - refused: {unit: near, do: {move: [[25.5, 22.5]]}}
---
name: Nobody stands in mid-river where two reaches of it meet
rules: ["3.1"]
terrain:
  - {kind: water, line: [[24, 0], [24, 30]], width: 6}
  - {kind: water, line: [[24, 30], [24, 48]], width: 6}
sides:
  - id: red
    units:
      - {id: far, profile: militia, at: [[20.5, 12]]}
      - {id: near, profile: militia, at: [[20.5, 30]]}
  - {id: blue, units: []}
script:
  - card: red militia
  - refused: {unit: far, do: {move: [[24, 12]]}}
  - refused: {unit: near, do: {move: [[24, 30]]}}
---
name: A rider has no sabre bonus across the joint of two fences
rules: ["8.4"]
terrain:
  - {kind: fence, line: [[4, 20], [20, 20]]}
  - {kind: fence, line: [[20, 20], [40, 20]]}
sides:
  - id: red
    units:
      - {id: far, profile: dragoons, at: [[10, 26]]}
      - {id: near, profile: dragoons, at: [[20, 26]]}
  - id: blue
    units:
      - {id: left, profile: regulars, at: [[10, 19.5], [10, 18.5], [10, 17.5]]}
      - {id: right, profile: regulars, at: [[20, 19.5], [20, 18.5], [20, 17.5]]}
dice: {attack: 6, defence: 1}
script:
  - card: red regular
  - {unit: far, do: {charge: left}}
  - expect: {far.needs.attack: [4]}
  - {unit: near, do: {charge: right}}
  - expect: {near.needs.attack: [4]}
---
name: A ridge made of two hills cuts sight along their seam
rules: ["4.1", "4.5"]
terrain:
  - {kind: hill, area: [[20, 8], [28, 8], [28, 20], [20, 20]]}
  - {kind: hill, area: [[20, 20], [28, 20], [28, 32], [20, 32]]}
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[16, 18], [16, 20]]}]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[32, 18], [32, 20]]}]}
script:
  - expect: {line.1 spots watch.1: false}
  - expect: {line.2 spots watch.2: false}
---
name: Nobody sees through the joint of two palisades
rules: ["3.1", "4.1"]
terrain:
  - {kind: palisade, line: [[4, 20], [20, 20]]}
  - {kind: palisade, line: [[20, 20], [40, 20]]}
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[18, 25], [20, 25]]}]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[18, 15], [20, 15]]}]}
script:
  - expect: {line.1 spots watch.1: false}
  - expect: {line.2 spots watch.2: false}
---
name: Nobody sees between a house and the palisade that ends on its wall
rules: ["3.1", "4.1"]
terrain: [{kind: palisade, line: [[4, 22], [20, 22]]}]
buildings: [{id: store, rect: [20, 20, 6, 4]}]
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[18, 28], [20, 28]]}]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[18, 16], [20, 16]]}]}
script:
  - expect: {line.1 spots watch.1: false}
  - expect: {line.2 spots watch.2: false}
---
name: Nobody sees between two houses that share a wall
rules: ["4.1"]
buildings:
  - {id: west, rect: [14, 20, 6, 4]}
  - {id: east, rect: [20, 20, 6, 4]}
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[18, 28], [20, 28]]}]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[18, 16], [20, 16]]}]}
script:
  - expect: {line.1 spots watch.1: false}
  - expect: {line.2 spots watch.2: false}
---
name: A wall gives heavy cover at the joint of two pieces too
rules: ["3.1", "3.3"]
terrain:
  - {kind: wall, line: [[4, 20], [20, 20]]}
  - {kind: wall, line: [[20, 20], [40, 20]]}
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[18, 26], [20, 26]]}]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[18, 19], [20, 19]]}]}
script:
  - expect: {watch.1 cover from line.1: heavy}
  - expect: {watch.2 cover from line.2: heavy}
---
name: Two woods that touch give cover along their seam
rules: ["3.1", "3.3"]
terrain:
  - {kind: woods, area: [[10, 16], [20, 16], [20, 24], [10, 24]]}
  - {kind: woods, area: [[20, 16], [30, 16], [30, 24], [20, 24]]}
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[18, 30], [20, 30]]}]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[18, 14], [20, 14]]}]}
script:
  - expect: {watch.1 cover from line.1: dense, line.1 spots watch.1: false}
  - expect: {watch.2 cover from line.2: dense, line.2 spots watch.2: false}
---
name: The one doorway between touching houses costs two inches, not four
rules: ["7.2"]
buildings:
  - {id: house, rect: [14, 20, 6, 6], openings: [{kind: door, at: [20, 23]}]}
  - {id: wing, rect: [20, 20, 6, 6], openings: [{kind: door, at: [20, 23]}]}
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[19, 23]]}]}
  - {id: blue, units: []}
script:
  - card: red regular
  - {unit: line, do: {move: [[21, 23]]}}
---
name: Men on the two sides of the open door between touching houses see each other
rules: ["7.4", "7.5"]
buildings:
  - {id: house, rect: [14, 20, 6, 6], openings: [{kind: door, at: [20, 23]}]}
  - {id: wing, rect: [20, 20, 6, 6], openings: [{kind: door, at: [20, 23]}]}
  - {id: shop, rect: [14, 30, 6, 6], openings: [{kind: door, at: [20, 33]}]}
  - {id: store, rect: [20.1, 30, 6, 6], openings: [{kind: door, at: [20.1, 33]}]}
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[19.4, 33], [19.4, 23]]}]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[20.7, 33], [20.6, 23]]}]}
script:
  - expect: {line.1 spots watch.1: true}
  - expect: {line.2 spots watch.2: true}
---
name: Nobody sees between two houses that touch corner to corner
rules: ["4.1"]
buildings:
  - {id: upper, rect: [18, 18, 6, 6]}
  - {id: lower, rect: [24, 24, 6, 6]}
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[19, 28], [20.5, 27.5]]}]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[27.5, 20.5]]}]}
script:
  - expect: {line.1 spots watch.1: false}
  - expect: {line.2 spots watch.1: false}
---
name: The far leg of an L-shaped wall covers a target, though the looker stands at the near leg
rules: ["3.3", "3.4"]
terrain: [{kind: wall, line: [[10, 30], [24, 30], [24, 10]]}]
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[12, 27], [12, 29]]}]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[27, 22]]}]}
script:
  - expect: {watch.1 cover from line.1: heavy}
  - expect: {watch.1 cover from line.2: heavy}
---
name: Nobody walks through a gap of two thousandths of an inch between palisades
rules: ["3.1", "5.3"]
terrain:
  - {kind: palisade, line: [[4, 20], [19.999, 20]]}
  - {kind: palisade, line: [[20.001, 20], [40, 20]]}
sides:
  - id: red
    units:
      - {id: far, profile: regulars, at: [[12, 21.5]]}
      - {id: near, profile: regulars, at: [[20, 21.5]]}
  - {id: blue, units: []}
script:
  - card: red regular
  - refused: {unit: far, do: {move: [[12, 18.5]]}}
  - refused: {unit: near, do: {move: [[20, 18.5]]}}
