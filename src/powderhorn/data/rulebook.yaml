# Every range, need and table of the game. A scenario's `house_rules` are laid over this.
# Lengths are inches, and have a decimal point; whole numbers are dice, counts and modifiers.

options:
  one_use: figure                # 6.6
  grenade_fuse: next_activation  # 6.9
  grenade_blast: stopped         # 6.9
  scouts_pass_openings: false    # 7.2
  stairs: place                  # 7.3
  building_damage: next_shot     # 7.8
  hidden_movement: false         # 4.6
  side_plots: false              # 13.1
  talents: false                 # 13.2
  events: false                  # 13.3
  random_weather: false          # 13.4
  random_end: false              # 13.5
  full_game: false               # all five of those

bases: {foot: 1.0, rider: 1.5, marker: 1.0, contact: 0.1}  # 1.1

profiles:  # 1.3
  regulars:       {type: regular, move: 4.0, shoot: 5, attack: 4, defence: 4, weapons: [musket], traits: [firing_line], points: 8}
  grenadiers:     {type: regular, move: 4.0, shoot: 5, attack: 3, defence: 4, weapons: [musket], traits: [firing_line, elite], points: 11}
  marines:        {type: regular, move: 5.0, shoot: 5, attack: 4, defence: 4, weapons: [musket], points: 8}
  light_infantry: {type: irregular, reacts_as: regular, move: 5.0, shoot: 4, attack: 4, defence: 4, weapons: [musket], traits: [scouts, elite], points: 10}
  rangers:        {type: irregular, move: 6.0, shoot: 4, attack: 4, defence: 4, weapons: [musket, thrown], traits: [scouts], points: 9}
  warriors:       {type: warrior, move: 6.0, shoot: 4, attack: 3, defence: 4, weapons: [musket, thrown], traits: [scouts, woodcraft], points: 7}
  chief:          {type: warrior, move: 6.0, shoot: 4, attack: 3, defence: 3, weapons: [musket, thrown], traits: [officer, scouts, woodcraft], points: 20}
  officer:        {type: regular, move: 4.0, shoot: 5, attack: 3, defence: 4, weapons: [pistol], traits: [officer], points: 25}
  riflemen:       {type: irregular, move: 5.0, shoot: 4, attack: 4, defence: 4, weapons: [rifle], traits: [scouts], points: 12}
  canadians:      {type: irregular, move: 6.0, shoot: 4, attack: 4, defence: 4, weapons: [musket, thrown], traits: [scouts], points: 10}
  provincials:    {type: provincial, move: 4.0, shoot: 5, attack: 4, defence: 4, weapons: [musket], traits: [firing_line], points: 7}
  militia:        {type: militia, move: 4.0, shoot: 5, attack: 5, defence: 5, weapons: [musket], points: 3}
  dragoons:       {type: regular, move: 8.0, shoot: 5, attack: 4, defence: 4, weapons: [carbine, sabre], traits: [cavalry], points: 14}
  gunners:        {type: artillery, move: 4.0, shoot: 5, attack: 5, defence: 5, points: 6}
  civilians:      {type: civilian, move: 4.0, shoot: 6, attack: 6, defence: 6, points: 0}

troop_types:  # the actions on each card (2.1), the spotting shift (4.3), and results for a score of 0 to 6 (11.4)
  regular:    {cards: [2, 2], spotting: 0, reactions: [rout, flight, recoil, recoil, none, none, none]}
  irregular:  {cards: [1, 1, 1, 1], spotting: -1, reactions: [rout, flight, flight, flight, recoil, recoil, none]}
  warrior:    {cards: [1, 1, 1, 1], spotting: -1, reactions: [rout, flight, flight, recoil, recoil, none, none]}
  provincial: {cards: [2, 1, 1], spotting: 0, reactions: [rout, flight, flight, flight, recoil, recoil, none]}
  militia:    {cards: [1, 1, 1], spotting: 0, reactions: [rout, rout, flight, flight, flight, recoil, none]}
  artillery:  {cards: [1, 1, 1], spotting: 0, reactions: [rout, flight, recoil, recoil, none, none, none]}
  civilian:   {cards: [1, 1], spotting: 0, reactions: [rout, rout, flight, flight, flight, recoil, none]}

deck: {forward_actions: 1, morale_share: 0.5, deploy_depth: 8.0, turns: 8}  # 2.2, 2.3, 2.6, 12.3

terrain:  # 3.1
  fence:     {shape: line, cover: light, going: obstacle}
  bushes:    {shape: area, cover: light, going: difficult}
  stream:    {shape: strip, cover: light, going: difficult}
  orchard:   {shape: area, cover: light, going: open}
  woods:     {shape: area, cover: dense, going: difficult}
  rocks:     {shape: area, cover: dense, going: difficult}
  crops:     {shape: area, cover: dense, going: open}
  earthwork: {shape: line, cover: dense, going: obstacle}
  crates:    {shape: line, cover: dense, going: obstacle}
  cart:      {shape: line, cover: dense, going: obstacle}
  barrels:   {shape: line, cover: dense, going: obstacle}
  wall:      {shape: line, cover: heavy, going: obstacle}
  redoubt:   {shape: line, cover: heavy, going: obstacle}
  road:      {shape: strip, cover: none, going: open, paved: true}
  bridge:    {shape: strip, cover: none, going: open, paved: true}
  marsh:     {shape: area, cover: none, going: very_difficult}
  water:     {shape: strip, cover: none, going: impassable, navigable: true}
  palisade:  {shape: line, cover: none, going: impassable, blocks_sight: true}
  hill:      {shape: area, cover: none, going: open, blocks_sight: true, high: true}

cover: {own_obstacle: 1.0, own_area: 2.0, from_above: 1.0}  # 3.4, 4.5

spotting:  # 4.1 to 4.3, 4.6
  distances:
    none:  [8.0, 12.0, 18.0, 24.0, 48.0, 72.0, 96.0, 120.0]
    light: [4.0, 6.0, 8.0, 12.0, 18.0, 24.0, 36.0, 48.0]
    dense: [1.0, 2.0, 4.0, 6.0, 8.0, 12.0, 18.0, 24.0]
    heavy: [1.0, 2.0, 4.0, 6.0, 8.0, 12.0, 18.0, 24.0]
  column: 5
  smoke: 2
  large: 1
  hidden: -2
  thicket: -1
  thicket_depth: 6.0
  half_arc: 90.0
  units_per_dummy: 2

weather: {clear: 0, rain: -1, dusk: -2, night: -3, mist: -3, fog: -5}  # 4.4

moving:  # 5.1 to 5.6
  foot:    {difficult: 2.0, very_difficult: 3.0, obstacle: 2.0}
  scouts:  {difficult: 0.0, very_difficult: 2.0, obstacle: 0.0}
  cavalry: {difficult: 5.0, very_difficult: 7.0, obstacle: 2.0}
  least_step: 1.0
  keep_off: 1.0
  cohesion_share: 0.5
  boarding: 2.0
  wading: 1.5

firing_line: {figures: 4, ranks: 2, half_arc: 45.0, to_hit: 1}  # 5.5

boats:  # 5.6
  canoe:  {holds: 6, cover: none, move: 6.0, rowers: 2, material: wood}
  bateau: {holds: 12, cover: light, move: 6.0, rowers: 2, material: wood}

shooting:  # 6.2, 6.3, 6.5
  cover: {none: 0, light: -1, dense: -2, heavy: -3}
  range_step: 12.0
  per_range_step: -1
  spent_ball_share: 0.5
  spent_ball: -1
  officer_screen: 2.0

weapons:  # 6.4 to 6.9, 8.4, 8.5
  musket:  {range: 24.0, lethality: 3, black_powder: true, markers: 1}
  carbine: {range: 16.0, lethality: 3, black_powder: true, markers: 1}
  rifle:   {range: 72.0, lethality: 3, black_powder: true, markers: 2, to_hit: 1}
  bow:     {range: 24.0, lethality: 5, weak_from: 12.0, weak_by: -1}
  thrown:  {range: 6.0, lethality: 4, one_use: true, thrown: true}
  pistol:  {range: 8.0, lethality: 3, one_use: true, first_round: 1}
  grenade: {range: 8.0, lethality: 2, blast: 2.0, carried: 1}
  sabre:   {first_round: 1, mounted: true}
  lance:   {outreaches: true}

buildings:  # 3.5, 7.2 to 7.10, 9.1 to 9.5. A building's own `rules` are laid over this and its material.
  opening_cost: 2.0
  floor_cost: 3.0
  at_opening: 0.5
  width_per_figure: 0.5
  opening_cover: heavy
  hides_within: 0.5
  damaged_at: 3
  damaged_bonus: 1
  badly_damaged_at: 5
  badly_damaged_bonus: 2
  destroyed_at: 7
  section: 8.0
  ruins_cover: dense
  stairwell: 1.0
  torch_reach: 2.0
  small_up_to: 4.0
  large_over: 10.0
  collapse_factor: 2

materials:  # 3.1, 7.8, 9.3
  wood:       {cover: dense, bombard: 0, actions_per_size: 2}
  reinforced: {cover: heavy, bombard: -1, actions_per_size: 3}
  stone:      {cover: heavy, bombard: -2, actions_per_size: 4}

melee:  # 8.1 to 8.7
  outnumber: 2
  per_enemy: 2
  defended: 1
  rounds: 6
  parting: {recoil: 5, flight: 4}

guns:  # 10.1, 10.3, 10.4
  swivel: {range: 72.0, lethality: 3, markers: 2, base: 1.0}
  light:  {range: 96.0, lethality: 3, markers: 1, base: 2.0, artillery: true, bounce_dice: 1, canister_dice: 6}
  heavy:  {range: 120.0, lethality: 2, markers: 2, base: 2.0, artillery: true, bounce_dice: 2, canister_dice: 8, bombard: 1}

artillery:  # 10.2, 10.4
  gunners: 2
  push: 1.0
  limbered: 8.0
  half_arc: 45.0
  range_step: 24.0
  canister_range: 16.0
  canister_to_hit: 1
  canister_lethality: 3

reaction:  # 11.2, 11.3
  d3_up_to: 3
  officer: 1
  officer_reach: 6.0
  numbers: 1
  numbers_from: 6
  firing_line: 1
  woodcraft: 1
  shaken: -1
  point_blank: 4.0
  heavy_losses: -2
  heavy_losses_from: 3
  morale_card: -2
  unseen: -1
  alone: -1

winning:  # 12.2, 12.4
  engagement_share: 0.666666
  scouting_square: 24.0
  scouting_share: 0.333333
  protection_share: 0.5
  defence_reach: 4.0
  defence_figures: 3
  centre_reach: 12.0
