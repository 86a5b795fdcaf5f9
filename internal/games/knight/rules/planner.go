package rules

import (
	"math"
	"slices"
)

// Planner finds the cheapest ways to every hex. Whether a step starts a fight depends on where it comes from,
// so each hex has two labels, arriving free and arriving in a fight, and only the first leads on.
//
// A planner is good until the position changes, and is not safe for concurrent use.
type Planner struct {
	board *Board
	nodes []node
	// reached lists the nodes that the last search labelled, its start first.
	reached []int32
	// queue holds the lists of a bucket queue; entry 0 ends every list.
	queue []queued
}

// The two ways to arrive, which index a node's labels.
const (
	arriveFree = iota
	arriveFighting
)

const (
	unreached = math.MaxInt32
	// buckets is more than the cost of the dearest step, so that the queue can reuse them in a ring.
	buckets = 8
)

type node struct {
	labels [2]label
	edges  []edge
}

type label struct{ cost, from int32 }

type edge struct {
	to      int32
	cost    uint8
	arrival uint8
}

type queued struct{ node, next int32 }

var unlabelled = [2]label{{cost: unreached}, {cost: unreached}}

// Planner rules once on every step that can be taken on foot under the effects in force, for any number of searches.
func (p Position) Planner() *Planner {
	cells, bent := p.Board.Cells, p.under(SpaceBending)
	offsets := offsetsWithin(bent)
	prices := make([]price, len(cells))
	for i := range cells {
		prices[i] = p.priceOf(&cells[i])
	}
	nodes, edges := make([]node, len(cells)), make([]edge, 0, len(cells)*len(offsets))
	for i := range cells {
		first := len(edges)
		for o := range offsets {
			to := p.Board.indexAround(&cells[i], o)
			if to == offMap {
				continue
			}
			step, obstacle := p.judge(&cells[i], &cells[to], prices[to], bent)
			if obstacle != "" {
				continue
			}
			e := edge{to: to, cost: uint8(step.Cost())}
			if step.Fights() {
				e.arrival = arriveFighting
			}
			edges = append(edges, e)
		}
		nodes[i] = node{labels: unlabelled, edges: edges[first:]}
	}
	return &Planner{board: p.Board, nodes: nodes, reached: make([]int32, 0, len(cells)), queue: make([]queued, 0, len(edges)+2)}
}

// indexAround returns the index of the cell at one of the offsets of twoRings, or offMap.
func (b *Board) indexAround(from *Cell, offset int) int32 {
	if offset < len(from.around) {
		return from.around[offset]
	}
	if i, ok := b.index[from.At.Add(twoRings[offset])]; ok {
		return i
	}
	return offMap
}

// Search labels every hex within so much Move of a hex of the map. It allocates nothing.
func (p *Planner) Search(from Hex, move int) {
	nodes := p.nodes
	for _, i := range p.reached {
		nodes[i].labels = unlabelled
	}
	start, limit := p.board.index[from], int32(min(move, unreached-1))
	nodes[start].labels[arriveFree].cost = 0
	reached, queue := p.reached[:1], p.queue[:2]
	reached[0], queue[1] = start, queued{node: start}
	heads := [buckets]int32{1}

	for cost, waiting := int32(0), 1; waiting > 0; {
		head := &heads[uint32(cost)%buckets]
		if *head == 0 {
			cost++
			continue
		}
		at := queue[*head].node
		*head = queue[*head].next
		waiting--
		here := &nodes[at]
		if here.labels[arriveFree].cost != cost {
			continue // A cheaper way was found while this one waited.
		}
		for _, e := range here.edges {
			total, labels := cost+int32(e.cost), &nodes[e.to].labels
			if total > limit || total >= labels[e.arrival].cost {
				continue
			}
			if labels[arriveFree].cost == unreached && labels[arriveFighting].cost == unreached {
				reached = append(reached, e.to)
			}
			labels[e.arrival] = label{cost: total, from: at}
			if e.arrival == arriveFree {
				bucket := &heads[uint32(total)%buckets]
				queue = append(queue, queued{node: e.to, next: *bucket})
				*bucket = int32(len(queue) - 1)
				waiting++
			}
		}
	}
	p.reached = reached
}

// Destination is a hex within reach. Either route may be nil, and each is given even when it is the dearer.
type Destination struct {
	At Hex `json:"at"`
	// Free is the cheapest arrival that starts no fight.
	Free *Route `json:"free"`
	// Fight is the cheapest arrival that starts one.
	Fight *Route `json:"fight"`
}

// Routes lists the one or two routes that there are, the free one first.
func (d Destination) Routes() []*Route {
	return slices.DeleteFunc([]*Route{d.Free, d.Fight}, func(r *Route) bool { return r == nil })
}

// Preferred returns the route that starts no fight, if there is one.
func (d Destination) Preferred() *Route {
	return d.Routes()[0]
}

// Route is a way to a hex. Its path lists the hexes entered.
type Route struct {
	Cost int   `json:"cost"`
	Path []Hex `json:"path"`
}

// Destinations spells out what the last search found, leaving out the hex that it started from.
func (p *Planner) Destinations() []Destination {
	found := make([]Destination, 0, len(p.reached))
	for _, i := range p.reached[1:] {
		found = append(found, Destination{p.board.Cells[i].At, p.route(i, arriveFree), p.route(i, arriveFighting)})
	}
	return found
}

func (p *Planner) route(to int32, arrival int) *Route {
	last := p.nodes[to].labels[arrival]
	if last.cost == unreached {
		return nil
	}
	path := []Hex{p.board.Cells[to].At}
	for at := last.from; at != p.reached[0]; at = p.nodes[at].labels[arriveFree].from {
		path = append(path, p.board.Cells[at].At)
	}
	slices.Reverse(path)
	return &Route{Cost: int(last.cost), Path: path}
}

// Reach lists every hex that the hero can get to with so much Move, or with its budget if that is less.
func (p Position) Reach(move int) []Destination {
	if p.Budget != nil {
		move = min(move, *p.Budget)
	}
	if p.By != "" {
		return p.landings(move)
	}
	planner := p.Planner()
	planner.Search(p.At, move)
	return planner.Destinations()
}
