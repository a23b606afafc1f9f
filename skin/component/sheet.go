package component

import (
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{
		Tag: "sheet", Stage: scene.Shaping, Build: buildSheet,
		Doc: "Draws sheet music on paper at the top of the box, and leaves the rest of the box to what follows it, such as a playfield. " +
			"It takes no room while the player has it off, or in a terminal. A click or a drag on it presses the key `sheet`.",
	})
}

const sheetKey = "sheet"

// Measures of a sheet, in staff spaces.
const (
	cursorWidth  = 1.8 // a little wider than a note, which it lies behind
	dividerWidth = 0.6
	barOverhang  = 2 // how far a bar's tint and the cursor reach beyond the staves
	rowSlack     = 2 // how much higher than it needs a row is made, above falling notes
)

const mostSheetRows = 32

type sheet struct {
	*scene.Sheet
	symbols symbolPainter

	smallestSpace, largestSpace float32
	height, heightAlone, margin scene.Length

	paper, cursor, weak, picked, outside, divider draw.Color

	caches []scene.Cache // the symbols of each line
	pen    scene.Pen     // measures in pixels; kept here so that drawing need not allocate it
}

func buildSheet(a *scene.Attrs) scene.Component {
	s := &sheet{
		Sheet:         &scene.Sheet{},
		height:        a.Length("height", "45%", "the most that it takes of the box while notes fall below it"),
		heightAlone:   a.Length("height-alone", "100%", "what it takes of the box while it is shown in place of falling notes"),
		margin:        a.Length("margin", "16", "the paper left and right of the music"),
		smallestSpace: a.Number("min-space", "7", "how small the distance between the lines of a staff may be made, so that a second row fits"),
		largestSpace:  a.Number("max-space", "11", "the distance between the lines of a staff where there is room"),
		paper:         a.Color("paper", "sheet-paper", "the colour of the paper"),
		cursor:        a.Color("cursor", "sheet-cursor", "the colour of the cursor"),
		weak:          a.Color("weak", "sheet-weak", "the colour under the weakest bars; it is fainter under better ones"),
		picked:        a.Color("picked", "sheet-picked", "the colour under the bars that are being dragged over"),
		outside:       a.Color("outside", "sheet-outside", "the colour over a line that is not played"),
		divider:       a.Color("divider", "sheet-divider", "the colour of the rule between two lines that share a row"),
		symbols:       newSymbolPainter(a),
	}
	if value := a.Value("of", "sheet", "the sheet music to draw", scene.SheetType); value != nil {
		s.Sheet = value.Sheet()
	}
	if s.smallestSpace <= 0 || s.largestSpace < s.smallestSpace {
		a.Fail("min-space must be above 0, and max-space at least as much")
	}
	return s
}

func (s *sheet) Draw(p *scene.Pen) {
	if s.RowHeight == 0 || p.Frame.Characters {
		return
	}
	paper := p.Box
	paper.H = s.height.Of(p.Box.H)
	if s.Alone {
		paper.H = s.heightAlone.Of(p.Box.H)
	}
	paper = paper.Scaled(p.Scale).Snapped()
	margin := draw.Round(s.margin.Of(p.Box.W) * p.Scale)
	rows, space := s.fit(paper.H, p.Scale)
	if !s.Alone {
		paper.H = min(paper.H, draw.Round(float32(rows)*(s.RowHeight+rowSlack)*space))
	}
	music := draw.Rect{X: paper.X + margin, Y: paper.Y, W: paper.W - 2*margin, H: paper.H}
	if music.Empty() || space < 1 {
		return
	}
	row := music
	row.H /= float32(rows)

	s.pen = *p
	s.pen.Scale = 1
	s.pen.Clip = clipTo(&s.pen, paper)
	s.pen.Fill(paper, s.paper)
	s.pen.Spot(music, sheetKey)
	s.LayOut(scene.SheetRoom{Rows: rows, Width: row.W / space, Height: row.H / space, SpacePixels: space})
	for i := range s.Lines {
		if i == len(s.caches) {
			s.caches = append(s.caches, scene.Cache{})
		}
		s.pen.Box = row
		s.pen.Box.Y += float32(s.Lines[i].Row) * row.H
		s.drawLine(&s.pen, &s.Lines[i], &s.caches[i], space)
	}
	leaveBelow(p, paper.Scaled(1/p.Scale))
}

// fit returns how many rows to show in a height, and their staff space. It gives up size for a second row, but not
// for a third. The space is a whole number of pixels, so that the lines of a staff are evenly spaced.
func (s *sheet) fit(height, scale float32) (rows int, space float32) {
	smallest := max(1, draw.RoundDown(s.smallestSpace*scale))
	largest := max(1, draw.RoundDown(s.largestSpace*scale))
	rowsAt := func(space float32) int { return int(height / (s.RowHeight * space)) }
	rows = min(max(rowsAt(largest), min(rowsAt(smallest), 2), 1), mostSheetRows)
	return rows, min(draw.RoundDown(height/(s.RowHeight*float32(rows))), largest)
}

// leaveBelow narrows the pen to what lies under the paper.
func leaveBelow(p *scene.Pen, paper draw.Rect) {
	p.Box.H -= paper.Y + paper.H - p.Box.Y
	p.Box.Y = paper.Y + paper.H
	below := p.Clip
	below.Y = draw.Round(p.Pixels(p.Box).Y)
	p.Clip = p.Clip.Intersect(below)
}

// drawLine draws a line in the row that is the pen's box.
func (s *sheet) drawLine(p *scene.Pen, line *scene.SheetLine, cache *scene.Cache, space float32) {
	row := p.Box
	s.symbols.place(line, draw.Vec{X: row.X, Y: row.Y}, space)
	origin := s.symbols.origin
	column := func(from, to float32) draw.Rect {
		top, bottom := line.Top-barOverhang, line.Bottom+barOverhang
		return draw.Rect{X: origin.X + from*space, Y: origin.Y + top*space, W: (to - from) * space, H: (bottom - top) * space}
	}
	if line.From > 0 { // the start of the next line is on its left
		p.Fill(draw.Rect{X: origin.X + (line.From-scene.SheetSplit/2-dividerWidth/2)*space, Y: row.Y, W: dividerWidth * space, H: row.H}, s.divider)
	}
	wholePaper := p.Clip
	part := p.Pixels(column(line.From, line.To)).Snapped()
	p.Clip = p.Clip.Intersect(draw.Rect{X: part.X, Y: p.Clip.Y, W: part.W, H: p.Clip.H})

	for _, bar := range line.Bars {
		if bar.Picked {
			p.Fill(column(bar.From, bar.To), s.picked)
		} else {
			p.Fill(column(bar.From, bar.To), s.weak.Faded(bar.Weakness))
		}
	}
	if line.HasCursor {
		cursor := column(line.Cursor-cursorWidth/2, line.Cursor+cursorWidth/2)
		cursor.X = draw.Round(cursor.X) // so that its width stays the same as it moves
		cursor.W = draw.Round(cursor.W)
		p.Fill(cursor, s.cursor)
	}
	p.Cached(cache, line.Version, func() { s.symbols.draw(p, line.Symbols) })
	s.symbols.draw(p, line.Strays)
	if line.Outside {
		p.Fill(draw.Rect{X: row.X - space, Y: row.Y, W: row.W + 2*space, H: row.H}, s.outside)
	}
	p.Clip = wholePaper
}
