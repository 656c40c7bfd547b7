# What each nation fields. A figure's points are its profile's (1.3). The lists and the upgrades' costs are our own.
# A cost is the strength that the upgrade adds: docs/forces.md gives the method.

sizes: [4, 12]  # 1.3: the figures in a unit. An officer is a unit of one.
crews: [3, 5]   # 10.2: the gunners of one piece

# `cost` is for each figure, and `unit_cost` once for the unit. `weapons`, `traits` and `gear` are added, the weapons
# in `replaces` are given up, and `move` takes the place of the profile's. `aliases` are other words that a file may use.
upgrades:
  torches:       {name: {en: Torches, ru: Факелы}, cost: 1, gear: [torches], rule: "9.1", aliases: [torch, факел]}
  grenades:      {name: {en: Grenades, ru: Гранаты}, cost: 3, weapons: [grenade], rule: "6.9", aliases: [grenade, граната]}
  bows:          {name: {en: Bows, ru: Луки}, cost: 0, weapons: [bow], replaces: [musket, carbine, rifle], rule: "6.3", aliases: [bow, лук]}
  rifles:        {name: {en: Rifles, ru: Винтовки}, cost: 5, weapons: [rifle], replaces: [musket, carbine, bow], rule: "6.3", aliases: [rifle, винтовка, ружья]}
  tomahawks:     {name: {en: Tomahawks, ru: Томагавки}, cost: 1, weapons: [thrown], rule: "6.7", aliases: [tomahawk, томагавк]}
  pistols:       {name: {en: Pistols, ru: Пистолеты}, cost: 1, weapons: [pistol], rule: "6.6", aliases: [pistol, пистолет]}
  lances:        {name: {en: Lances, ru: Копья}, cost: 1, weapons: [lance], rule: "8.5", aliases: [lance, копьё, пики]}
  sharpshooters: {name: {en: Sharpshooters, ru: Меткие стрелки}, cost: 2, traits: [sharpshooters], rule: "1.3", aliases: [marksmen, меткие, снайперы]}
  elite:         {name: {en: Elite, ru: Элита}, cost: 1, traits: [elite], rule: "2.2"}
  horse:         {name: {en: Horse and sabre, ru: Конь и сабля}, cost: 1, move: 8, weapons: [sabre], traits: [cavalry], rule: "8.4", aliases: [конь, лошадь]}
  light_gun:     {name: {en: Light gun, ru: Лёгкое орудие}, unit_cost: 20, gun: light, rule: "10.3", aliases: [light cannon, лёгкая пушка]}
  heavy_gun:     {name: {en: Heavy gun, ru: Тяжёлое орудие}, unit_cost: 30, gun: heavy, rule: "10.3", aliases: [heavy cannon, тяжёлая пушка]}

# An entry is a profile, with any columns in place of the profile's. `figures` is its usual size, from least to most,
# and `comes_with` the upgrades that it starts with.
nations:
  british:
    name: {en: British, ru: Британцы}
    aliases: [britain, english, англичане, британия]
    entries:
      officer: &officer {name: {en: Officer, ru: Офицер}, profile: officer, usual_size: [1, 1], upgrades: [horse]}
      ranger_officer: &ranger_officer {name: {en: Ranger officer, ru: Офицер рейнджеров}, profile: officer, type: irregular, move: 6, traits: [officer, scouts], usual_size: [1, 1], upgrades: [tomahawks]}
      provincial_officer: {<<: *officer, name: {en: Provincial officer, ru: Офицер провинциалов}, type: provincial}
      militia_officer: &militia_officer {<<: *officer, name: {en: Militia officer, ru: Офицер ополчения}, type: militia}
      chief: &chief {name: {en: Allied chief, ru: Союзный вождь}, profile: chief, rare: true, usual_size: [1, 1], upgrades: [bows, rifles]}
      regulars: &regulars {name: {en: Line infantry, ru: Линейная пехота}, profile: regulars, usual_size: [8, 12], upgrades: [elite, torches]}
      grenadiers: &grenadiers {name: {en: Grenadiers, ru: Гренадеры}, profile: grenadiers, rare: true, usual_size: [6, 10], upgrades: [grenades, torches]}
      light_infantry: &light_infantry {name: {en: Light infantry, ru: Лёгкая пехота}, profile: light_infantry, usual_size: [6, 8], upgrades: [sharpshooters, tomahawks, torches]}
      rangers: &rangers {name: {en: Rangers, ru: Рейнджеры}, profile: rangers, usual_size: [4, 8], upgrades: [sharpshooters, elite, rifles, torches]}
      provincials: {name: {en: Provincials, ru: Провинциалы}, profile: provincials, usual_size: [8, 12], upgrades: [torches]}
      militia: &militia {name: {en: Militia, ru: Ополчение}, profile: militia, usual_size: [8, 12], upgrades: [sharpshooters, tomahawks, torches]}
      marines: &marines {name: {en: Marines, ru: Морская пехота}, profile: marines, rare: true, usual_size: [6, 10], upgrades: [grenades, torches]}
      jaegers: {name: {en: Hessian jägers, ru: Гессенские егеря}, profile: riflemen, rare: true, usual_size: [4, 6], upgrades: [sharpshooters, elite]}
      warriors: &warriors {name: {en: Allied Native warriors, ru: Союзные индейские воины}, profile: warriors, rare: true, usual_size: [4, 6], upgrades: [bows, elite, torches]}
      dragoons: &dragoons {name: {en: Light dragoons, ru: Лёгкие драгуны}, profile: dragoons, rare: true, usual_size: [4, 6], upgrades: [pistols, lances, elite]}
      gunners: &gunners {name: {en: Gun crew, ru: Орудийный расчёт}, profile: gunners, rare: true, usual_size: [4, 5], upgrades: [light_gun, heavy_gun], comes_with: [light_gun]}
      civilians: &civilians {name: {en: Settlers, ru: Поселенцы}, profile: civilians, rare: true, usual_size: [4, 8]}

  french:
    name: {en: French, ru: Французы}
    aliases: [france, франция]
    entries:
      officer: *officer
      canadian_officer: {<<: *ranger_officer, name: {en: Canadian officer, ru: Канадский офицер}}
      militia_officer: *militia_officer
      chief: *chief
      regulars: *regulars
      grenadiers: *grenadiers
      marines: {<<: *marines, name: {en: Compagnies franches, ru: Вольные роты}, rare: false, upgrades: [sharpshooters, tomahawks, elite, torches]}
      canadians: {name: {en: Canadians, ru: Канадцы}, profile: canadians, usual_size: [4, 8], upgrades: [sharpshooters, elite, torches]}
      militia: *militia
      warriors: {<<: *warriors, rare: false}
      chasseurs: {<<: *light_infantry, name: {en: Chasseurs, ru: Егеря}, rare: true}
      hussars: {<<: *dragoons, name: {en: Hussars, ru: Гусары}}
      gunners: *gunners
      civilians: *civilians

  native:
    name: {en: Native nations, ru: Индейские народы}
    aliases: [natives, индейцы]
    entries:
      chief: {<<: *chief, name: {en: Chief, ru: Вождь}, rare: false}
      warriors: {name: {en: Warriors, ru: Воины}, profile: warriors, usual_size: [4, 8], upgrades: [bows, rifles, sharpshooters, elite, torches]}
      hunters: {name: {en: Hunters, ru: Охотники}, profile: warriors, usual_size: [4, 6], upgrades: [bows, rifles, sharpshooters, elite, torches], comes_with: [bows]}
      veterans: {name: {en: Veteran warriors, ru: Опытные воины}, profile: warriors, rare: true, usual_size: [4, 6], upgrades: [bows, rifles, sharpshooters, elite, torches], comes_with: [elite]}
      canadians: {name: {en: Allied Canadians, ru: Союзные канадцы}, profile: canadians, rare: true, usual_size: [4, 6], upgrades: [sharpshooters, torches]}
      rangers: {<<: *rangers, name: {en: Allied rangers, ru: Союзные рейнджеры}, rare: true, usual_size: [4, 6]}
      civilians: {<<: *civilians, name: {en: Villagers, ru: Жители деревни}}

  american:
    name: {en: Americans, ru: Американцы}
    aliases: [america, америка]
    entries:
      officer: *officer
      rifle_officer: {<<: *ranger_officer, name: {en: Rifle officer, ru: Офицер стрелков}, move: 5}
      state_officer: {<<: *officer, name: {en: State officer, ru: Офицер войск штата}, type: provincial}
      militia_officer: *militia_officer
      chief: *chief
      continentals: {<<: *regulars, name: {en: Continentals, ru: Континентальная пехота}}
      state_troops: {name: {en: State troops, ru: Войска штата}, profile: provincials, usual_size: [8, 12], upgrades: [torches]}
      militia: {<<: *militia, upgrades: [sharpshooters, rifles, tomahawks, torches]}
      riflemen: {name: {en: Riflemen, ru: Стрелки}, profile: riflemen, usual_size: [4, 8], upgrades: [sharpshooters, tomahawks, elite, torches]}
      light_infantry: {<<: *light_infantry, rare: true}
      rangers: {<<: *rangers, rare: true}
      marines: *marines
      warriors: *warriors
      dragoons: *dragoons
      gunners: *gunners
      civilians: *civilians
