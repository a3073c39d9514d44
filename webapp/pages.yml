# Every page of the site, in the order of the header and the front page. The build, the embed script and the tests
# that run on every page all read this list. See docs/building.md.
#
#   main    the class that runs the page
#   texts   the texts that this code shows: whole keys, or families that end in a dot
#   styles  style sheets that it shares with other pages, before its own
#   piece   the piece that the page belongs to. The header names the page that has the piece's own name.
#   height  makes the page embeddable: the pixels that <masume-game> holds until the page tells its size
#   frame   the pixels of a plain iframe, which cannot fit itself. Default: height
#   invites true adds a link to its card on the front page, which opens the page with ?invite=1
#   path    Default: <name>/index.html. One that ends in .js is no page, but that script of webapp/scripts/ with the code in it.
#           One with a * is written for each of the host's collections, or works

home:
  path: index.html
  main: masume.home.web.HomePage
  texts: [home., blocks., versus.name, versus.bot-level, versus.bot-custom, versus.friend, endless.name, mines., saves., film., site., store., parameter., data.]
  styles: [collections]

blocks:
  piece: blocks
  main: masume.blocks.web.BlocksPage
  texts: [blocks., records., saves., site., store., parameter., data.]
  styles: [chips, more, offer, progress, replay]
  height: 620
  frame: 670

versus:
  piece: blocks
  main: masume.blocks.web.versus.VersusPage
  texts: [versus., blocks., records., room., saves., site., store., parameter., data.]
  styles: [chips, more, progress, replay, blocks, blocks-overlays, blocks-records, blocks-settings, blocks-touch, blocks-turned, blocks-words, room]
  height: 620
  frame: 670

drill:
  piece: blocks
  main: masume.blocks.web.drill.DrillPage
  texts: [stock.drill., drill., today., blocks., figure., editor., source., site., store., parameter., data.]
  styles: [chips, blocks, blocks-settings, blocks-touch, editor, menu, today, collections, shelf]
  height: 580
  frame: 660

coach:
  piece: blocks
  main: masume.blocks.web.coach.CoachPage
  texts: [coach., records., blocks., versus., drill., figure., source., saves., site., store., parameter., data.]
  styles: [menu]

mines:
  piece: mines
  main: masume.mines.web.MinesPage
  texts: [mines., records., learn.bad., source., saves., site., store., parameter., data., file.]
  styles: [more, offer, progress, replay]
  height: 520

learn:
  piece: mines
  main: masume.mines.web.learn.LearnPage
  texts: [stock.learn., learn., today., records., review., mines., editor., source., site., store., parameter., data., file.]
  styles: [chips, more, mines-board, mines-colours, mines-paper, editor, menu, today, collections, shelf]
  height: 200
  frame: 460

endless:
  piece: endless
  main: masume.endless.web.EndlessPage
  texts: [endless., room., saves.newer, site., store., parameter., data.]
  styles: [room]
  invites: true
  height: 520

film:
  piece: film
  main: masume.film.web.FilmPage
  texts: [film., script., source., site., store., parameter., data.]
  styles: [screen]
  height: 280
  frame: 320

studio:
  piece: film
  main: masume.film.web.StudioPage
  texts: [stock.film., studio., figure., script., editor., source., site., store., parameter., data.]
  styles: [screen, editor, menu, collections, shelf]

embed:
  main: masume.embed.web.EmbedPage
  texts: [embed.bad-link, embed.needs-work, stock.drill., drill., figure., learn.bad., mines., script., source., site., store., parameter., data.]

share:
  main: masume.embed.web.SharePage
  texts: [share., embed.bad-link, embed.needs-work, stock.drill., drill., figure., learn.bad., mines., script., source., site., store., parameter., data.]

figures:
  path: figures.js
  main: masume.embed.web.FigureScript
  texts: [figure., stock.drill., drill., learn.bad., mines., script., source., site., data.]

article:
  main: masume.embed.web.ArticlePage
  texts: [site., store., parameter., data.]

collection:
  path: works/*/index.html
  main: masume.embed.web.CollectionPage
  texts: [stock.drill., drill., figure., learn.bad., mines., script., source., site., store., parameter., data.]
  styles: [menu, work]

work:
  path: works/*/*/index.html
  main: masume.embed.web.WorkPage
  texts: [site., store., parameter., data.]

about:
  main: masume.about.web.AboutPage
  texts: [about., site., store., parameter., data., file.]

missing:
  path: 404.html
