# A first game: three units a side, no buildings, and nothing to learn but cards, cover and muskets.
format: 1
name: {en: The ford, ru: Брод}
summary:
  en: "A short first game: two patrols meet at a stream, and neither will give up the crossing."
  ru: "Короткая первая партия: два дозора сошлись у ручья, и ни один не уступит переправу."
briefing:
  en: >-
    The cards decide who acts. Regulars get two cards of two actions each turn; woodsmen get four cards of one.
    A musket needs an action to reload, and its smoke gives the shooter away. Put two thirds of the enemy out of
    the fight. If neither side has done so after six turns, the one with more figures near the ford wins.
  ru: >-
    Кому действовать, решают карты. У регулярных войск за ход две карты по два действия, у лесных бойцов — четыре
    по одному. На перезарядку мушкета уходит действие, а дым выдаёт стрелка. Выведите из строя две трети врагов.
    Если за шесть ходов это никому не удастся, победит тот, у кого больше фигур возле брода.
turns: 6
table: [36, 36]
terrain:
  - {kind: stream, line: [[-1, 21], [5, 21.5], [11, 19], [18, 18], [25, 17], [31, 14.5], [37, 15]], width: 2}
  - {kind: road, line: [[21, -1], [20.5, 6], [18.5, 12], [18, 18], [17.5, 24], [15.5, 30], [15, 37]], width: 2.5}
  - {kind: woods, area: [[0, 0], [9, 0], [10.5, 3.5], [9, 7], [10, 11], [7.5, 14.5], [3.5, 15], [0, 17]]}
  - {kind: woods, area: [[36, 36], [27, 36], [25.5, 33], [27, 29], [26, 25], [28.5, 21.5], [32.5, 21], [36, 19]]}
  - {kind: orchard, area: [[24, 3], [32, 2.5], [33, 9], [28, 10], [23, 10]]}
  - {kind: fence, line: [[22.7, 5], [21.5, 11.3], [28, 11.3], [34, 10]]}
  - {kind: crops, area: [[3, 28], [11.5, 27], [12, 33.5], [4, 34]]}
  - {kind: fence, line: [[2, 26], [8, 24.8], [14.5, 24.8], [13.3, 31]]}
  - {kind: bushes, area: [[15.5, 13], [15.5, 14], [13.5, 15], [12.5, 15], [11.5, 14.5], [12, 13], [13, 12], [15, 12]]}
  - {kind: bushes, area: [[25, 21.5], [24.5, 23], [22.5, 24], [21.5, 24], [20.5, 23], [20.5, 22], [22.5, 21], [24, 21]]}
  - {kind: rocks, area: [[35.5, 18], [34.5, 18.5], [33, 18.5], [32, 18], [31.5, 17.5], [33, 17], [34.5, 17]]}
sides:
  - id: british
    name: {en: British, ru: Британцы}
    briefing:
      en: >-
        Your regulars shoot best in a firing line, and your rangers from the trees, which do not slow them. Keep the
        ensign within 6″ of whoever is under fire: he steadies them.
      ru: >-
        Солдаты лучше всего стреляют из линии, а рейнджеры — из леса, который им не помеха. Держите прапорщика не
        дальше 6″ от тех, кто под огнём: при нём они стоят крепче.
    deploy: [0, 31, 36, 5]
    units:
      - {id: ensign, name: {en: Ensign, ru: Прапорщик}, profile: officer}
      - {id: redcoats, name: {en: Redcoats, ru: Красные мундиры}, profile: regulars, figures: 8}
      - {id: rangers, name: {en: Rangers, ru: Рейнджеры}, profile: rangers, figures: 6}
  - id: french
    name: {en: French, ru: Французы}
    briefing:
      en: >-
        Get the fusiliers to the orchard fence or into line before the shooting starts. The Canadians are quick, and
        can throw their hatchets on the way into a charge.
      ru: >-
        Поставьте фузилёров за ограду сада или в линию, пока не началась стрельба. Канадцы быстры и могут метнуть
        топоры, бросаясь в атаку.
    deploy: [0, 0, 36, 5]
    units:
      - {id: lieutenant, name: {en: Lieutenant, ru: Лейтенант}, profile: officer}
      - {id: fusiliers, name: {en: Fusiliers, ru: Фузилёры}, profile: regulars, figures: 8}
      - {id: canadians, name: {en: Canadians, ru: Канадцы}, profile: canadians, figures: 6}
