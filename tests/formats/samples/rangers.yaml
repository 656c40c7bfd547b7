# A force as somebody might type it.
name: Rogers' raiders
nation: british
limit: 300
profiles:
  sailors: {type: irregular, move: 4.5, shoot: 5, attack: 3, defence: 4, weapons: [pistol, thrown], points: 6}
units:
  - {name: Роджерс и его рейнджеры, profile: officer, type: irregular, move: 6}
  - {profile: rangers, figures: 8, upgrades: [sharpshooters, torches]}
  - id: mohicans
    profile: warriors
    figures: 5
    upgrades: [bows]
  - {profile: sailors, figures: 6}
  - {profile: gunners, figures: 3, upgrades: [light_gun]}
