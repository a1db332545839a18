## On paper

print-store = Store of { $side }
print-captures = Captures of { $side }
print-stock = Stock of { $side }
print-ruma = Ruma
print-sheet = Sheet { $sheet } of { $sheets }: row { $row }, column { $column }
print-join = Cut along a sheet’s dashed straight edge and glue it over its neighbour, matching the targets.
print-ruler = Print at 100%: this line is 5 cm long.
print-changes = What changes on this board
print-sources = The rules page of this game in Siembra tells which sources we follow, and what is reconstructed.
print-size =
    { $sheets ->
        [one] The board is { $width } × { $height } mm, on one sheet.
       *[other] The board is { $width } × { $height } mm, on { $sheets } sheets.
    }

## The page

menu-print = Make a board
print-title = Make your own board
print-lead = Any game at true size, with its starting seeds and its rules on one page. Beans or pebbles will do for seeds.
print-game = Game
print-style = Look
print-style-plain = Plain
print-style-border = To colour in
print-style-foam = Foam template
print-paper = Paper
print-paper-a4 = A4
print-paper-letter = Letter
print-paper-whole = In one piece
print-pitch = Size of the pits
print-pitch-small = Small
print-pitch-usual = Usual
print-pitch-large = Large
print-pdf = Download PDF
print-svg = Download SVG
print-preview = The board as it will be printed
print-about = Print at 100%, without “fit to page”. A board larger than the paper comes on several sheets with marks to join them. “In one piece” is the board alone, for a plotter or a cutter.
