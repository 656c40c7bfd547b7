# A raid with torches, against a guard whose friends come running. In the campaign, the musters replace all but the shipwrights.
format: 1
name: {en: The boatyard, ru: Верфь}
summary:
  en: Raiders come out of the dusk to burn three sheds on the lake shore.
  ru: Налётчики выходят из сумерек, чтобы сжечь три сарая на берегу озера.
briefing:
  en: >-
    The tar house will catch in a moment, but the sawpit and the long boat shed need patience. Each counts for
    whoever has his way with it. Part of the garrison is at supper up the shore road.
  ru: >-
    Смолокурня вспыхнет мигом, а с лесопильней и длинным лодочным сараем придётся повозиться. Каждая постройка
    приносит очки тому, кто настоит на своём. Часть гарнизона ужинает дальше по береговой дороге.
turns: 5
table: [48, 36]
weather: dusk
terrain:
  - {name: {en: Long Lake, ru: Долгое озеро}, kind: water, area: [[0, 0], [48, 0], [48, 3], [38, 4.5], [28, 3.5], [17, 5], [8, 4], [0, 6]]}
  - {kind: road, line: [[49, 9], [38, 10], [31, 13.5], [20, 14], [10, 15]], width: 2.5}
  - {kind: stream, line: [[5, 5], [6, 13], [3.5, 21], [5, 29], [3, 37]], width: 1.5}
  - {kind: woods, area: [[7, 30], [14, 28.5], [22, 31], [31, 29.5], [40, 31], [48, 28], [48, 36], [6, 36]]}
  - {kind: woods, area: [[42, 15], [48, 13], [48, 24], [43, 23]]}
  - {name: {en: Stumps, ru: Пни}, kind: bushes, area: [[15, 22.5], [20, 22], [21, 25.5], [16, 26]]}
  - {name: {en: Planks, ru: Доски}, kind: crates, line: [[19, 17.5], [25, 18]]}
  - {name: {en: Logs, ru: Брёвна}, kind: crates, line: [[28, 23], [33, 23.5]]}
  - {kind: barrels, line: [[12, 19], [15.5, 18.5]]}
buildings:
  - id: boat-shed
    name: {en: Boat shed, ru: Лодочный сарай}
    rect: [19, 6.5, 11, 4.5]
    openings: [{kind: door, at: [24.5, 11], width: 2}, {kind: window, at: [21, 11]}, {kind: window, at: [28, 11]}, {kind: window, at: [19, 9]}, {kind: window, at: [30, 9]}]
  - id: sawpit
    name: {en: Sawpit, ru: Лесопильня}
    rect: [34, 13.5, 5, 4]
    material: reinforced
    openings: [{kind: door, at: [36.5, 13.5]}, {kind: window, at: [36.5, 17.5]}, {kind: window, at: [34, 15.5]}]
  - id: tar-house
    name: {en: Tar house, ru: Смолокурня}
    rect: [9.5, 9, 3.5, 3.5]
    openings: [{kind: door, at: [13, 10.7]}, {kind: window, at: [11.2, 12.5]}]
places:
  shore-road: {name: {en: Shore road, ru: Береговая дорога}, edge: east, from: 5, to: 13}
sides:
  - id: british
    name: {en: British, ru: Британцы}
    briefing:
      en: >-
        Without those boats the French can't move before midsummer. Everyone carries a torch. Two fires will win the night, so
        send quick men, and decide which shed you can do without.
      ru: >-
        Без этих лодок французам не двинуться до середины лета. Факел есть у каждого. Два пожара решат дело, так что пошлите
        быстрых людей и заранее выберите, какой сарай оставить в покое.
    edge: south
    deploy: [6, 31, 40, 5]
    goals:
      - {id: burn, name: {en: Burn the yard, ru: Сжечь верфь}, each: {alight: [boat-shed, sawpit, tar-house]}, points: 3}
      - {id: home, name: {en: Bring half home, ru: Вернуть половину}, if: {alive: british, at_least: 1/2}, points: 2}
    units:
      - {id: b-van, profile: rangers, figures: 8, gear: [torches]}
      - {id: b-flank, profile: light_infantry, figures: 6, gear: [torches]}
      - {id: b-main, profile: provincials, figures: 6, gear: [torches]}
      - {id: b-leader, profile: ranger officer}
  - id: french
    name: {en: French, ru: Французы}
    briefing:
      en: >-
        Every nail here came from France, and no more will come this year. Save two of the three sheds. Part of what you send
        is at supper, and comes by the shore road from turn two. The shipwrights will do what they can.
      ru: >-
        Каждый гвоздь здесь привезён из Франции, и других в этом году не будет. Спасите две постройки из трёх. Часть ваших
        людей ужинает и подойдёт по береговой дороге со второго хода. Плотники помогут чем смогут.
    edge: east
    deploy: [9, 6, 30, 14]
    goals:
      - {id: shed, name: {en: Save the boat shed, ru: Спасти лодочный сарай}, if: {alight: boat-shed, at_most: 0}, points: 3}
      - {id: saw, name: {en: Save the sawpit, ru: Спасти лесопильню}, if: {alight: sawpit, at_most: 0}, points: 3}
      - {id: tar, name: {en: Save the tar house, ru: Спасти смолокурню}, if: {alight: tar-house, at_most: 0}, points: 3}
    units:
      - {id: shipwrights, name: {en: Shipwrights, ru: Плотники}, profile: militia, figures: 6}
      - {id: f-main, profile: marines, figures: 9}
      - {id: f-van, profile: canadians, figures: 6}
      - {id: f-rear, profile: marines, figures: 8, reserve: {from_turn: 2, need: 3, through: shore-road}}
      - {id: f-leader, profile: officer}
