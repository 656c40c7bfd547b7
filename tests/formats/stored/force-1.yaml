# A force as format 1 stores it. Never edit it: it must open for ever.
format: 1
name: Rogers' raiders
nation: british
limit: 300
profiles:
  sailors:
    type: irregular
    reacts_as: ''
    move: 4.5
    shoot: 5
    attack: 3
    defence: 4
    weapons: [pistol, thrown]
    traits: []
    points: 6
upgrades:
  sharpshooters: {name: {en: Sharpshooters, ru: Меткие стрелки}, cost: 1, traits: [sharpshooters]}
  torches: {name: {en: Torches, ru: Факелы}, cost: 1, gear: [torches]}
  bows: {name: {en: Bows, ru: Луки}, cost: -1, weapons: [bow], replaces: [musket, carbine, rifle]}
  light_gun: {name: {en: Light gun, ru: Лёгкое орудие}, unit_cost: 40, gun: light}
units:
  - {name: Роджерс и его рейнджеры, profile: officer, figures: 1, type: irregular, move: 6}
  - {profile: rangers, figures: 8, upgrades: [sharpshooters, torches]}
  - {id: mohicans, profile: warriors, figures: 5, upgrades: [bows]}
  - {profile: sailors, figures: 6}
  - {profile: gunners, figures: 3, upgrades: [light_gun]}
