//! Drawing a graph in SVG: the geometry that the editor shares, and a still picture.

use super::text_width;
use crate::share;
use bayes::{Dataset, Edge};
use kit::Point;
use yew::prelude::*;

pub type Xy = (f64, f64);

const FONT_SIZE: f64 = 16.0;
const HALF_HEIGHT: f64 = 20.0;
const MAX_TEXT_WIDTH: f64 = 122.0;

pub struct Node {
    pub name: String,
    pub centre: Xy,
    /// The name, shortened to fit.
    text: String,
    half_width: f64,
}

impl Node {
    fn new(name: &str, all: &[&str], centre: Xy) -> Self {
        let text = shortened(name, all);
        let half_width = (text_width(&text) * FONT_SIZE / 2.0 + 11.0).max(28.0);
        Self { name: name.to_owned(), centre, text, half_width }
    }

    pub fn is_shortened(&self) -> bool {
        self.text != self.name
    }

    /// How far a point lies outside the pill; negative inside.
    pub fn distance(&self, (x, y): Xy) -> f64 {
        let beyond_spine = ((x - self.centre.0).abs() - (self.half_width - HALF_HEIGHT)).max(0.0);
        beyond_spine.hypot(y - self.centre.1) - HALF_HEIGHT
    }

    /// The point just outside the pill on the way from its centre to `target`.
    fn rim(&self, target: Xy) -> Xy {
        let direction = unit(self.centre, target);
        let at = |length: f64| (self.centre.0 + length * direction.0, self.centre.1 + length * direction.1);
        let mut length = self.half_width + 3.0;
        for _ in 0..4 {
            length -= self.distance(at(length)) - 3.0;
        }
        at(length)
    }

    /// The pill and its text, centred on `centre`.
    pub fn shape_at(&self, (x, y): Xy) -> Html {
        let [left, top, width, height, x, y] =
            [x - self.half_width, y - HALF_HEIGHT, 2.0 * self.half_width, 2.0 * HALF_HEIGHT, x, y + 5.5]
                .map(whole);
        html! {
            <>
                <rect x={left} y={top} {width} {height} rx="20" />
                <text {x} {y}>{&self.text}</text>
            </>
        }
    }
}

fn cut_to_fit(name: &str) -> String {
    if text_width(name) * FONT_SIZE <= MAX_TEXT_WIDTH {
        return name.to_owned();
    }
    let mut text: String = name.chars().take(24).collect();
    while (text_width(&text) + 0.8) * FONT_SIZE > MAX_TEXT_WIDTH {
        text.pop();
    }
    text + "…"
}

/// The start of a long name, or, where others start alike, the part from the word at which they differ.
fn shortened(name: &str, all: &[&str]) -> String {
    let text = cut_to_fit(name);
    let Some(start) = text.strip_suffix('…').filter(|_| text != name) else { return text };
    let shared = |other: &&str| {
        name.char_indices().zip(other.chars()).find(|((_, own), theirs)| own != theirs).map(|((at, _), _)| at)
    };
    let Some(differ) = all.iter().filter(|other| other.starts_with(start)).filter_map(shared).max() else {
        return text;
    };
    let word = name[..differ]
        .char_indices()
        .rev()
        .take(6)
        .take_while(|(_, letter)| letter.is_ascii_alphanumeric())
        .last();
    cut_to_fit(&format!("…{}", &name[word.map_or(differ, |(at, _)| at)..]))
}

pub fn whole(value: f64) -> String {
    (value.round() as i32).to_string()
}

fn unit(from: Xy, to: Xy) -> Xy {
    let length = (to.0 - from.0).hypot(to.1 - from.1);
    if length < 1e-9 { (1.0, 0.0) } else { ((to.0 - from.0) / length, (to.1 - from.1) / length) }
}

fn on_curve(start: Xy, control: Xy, end: Xy, t: f64) -> Xy {
    let mix = |a: f64, b: f64, c: f64| (1.0 - t) * (1.0 - t) * a + 2.0 * t * (1.0 - t) * b + t * t * c;
    (mix(start.0, control.0, end.0), mix(start.1, control.1, end.1))
}

/// The paths of one edge.
pub struct Arrow {
    pub line: String,
    head: String,
    pub middle: Xy,
}

impl Arrow {
    fn new(start: Xy, control: Xy, tip: Xy) -> Self {
        let (dx, dy) = unit(control, tip);
        let behind = |back: f64, aside: f64| (tip.0 - back * dx - aside * dy, tip.1 - back * dy + aside * dx);
        // Tenths, through integers: formatting floats would cost a large graph a millisecond.
        let pair = |(x, y): Xy| format!("{}e-1 {}e-1", (x * 10.0) as i32, (y * 10.0) as i32);
        Self {
            line: format!("M{}Q{} {}", pair(start), pair(control), pair(behind(10.0, 0.0))),
            head: format!("M{}L{} {}Z", pair(tip), pair(behind(13.0, 5.5)), pair(behind(13.0, -5.5))),
            middle: on_curve(start, control, tip, 0.5),
        }
    }

    pub fn shape(&self, label: Option<String>) -> Html {
        html! {
            <>
                <path class="line" d={self.line.clone()} />
                <path class="head" d={self.head.clone()} />
                if let Some(label) = label { {badge(self.middle, label)} }
            </>
        }
    }
}

/// A short text that stays readable over lines.
pub fn badge((x, y): Xy, text: String) -> Html {
    html! { <text class="badge" x={whole(x)} y={whole(y + 5.0)}>{text}</text> }
}

/// Nodes in their places.
pub struct Scene {
    pub nodes: Vec<Node>,
    /// What x and y were multiplied by, to fit a small box.
    pub squeeze: Xy,
}

impl Scene {
    pub fn new<'a>(names: impl Iterator<Item = &'a str>, positions: &[Point]) -> Self {
        let names: Vec<&str> = names.collect();
        let node = |(name, point): (&&str, &Point)| {
            Node::new(name, &names, (f64::from(point.x), f64::from(point.y)))
        };
        Self { nodes: names.iter().zip(positions).map(node).collect(), squeeze: (1.0, 1.0) }
    }

    pub fn of(table: &Dataset, positions: &[Point]) -> Self {
        Self::new(table.variables().iter().map(|variable| variable.name.as_str()), positions)
    }

    /// Moves nodes together sideways, towards a total of `width`, as far as leaves room for arrows.
    pub fn squeezed(self, width: f64) -> Self {
        let wanted = ((width - 130.0) / (self.bounds(0.0)[2] - 100.0).max(1.0)).max(0.35);
        let factor = self
            .least_factor(wanted, |(dx, dy), reach| (dy < 3.0 * HALF_HEIGHT).then_some((reach + 34.0) / dx));
        self.with_squeeze((factor, 1.0))
    }

    /// The same for the height, so that names need not shrink to fit a low box.
    pub fn flattened(self, height: f64) -> Self {
        let wanted =
            ((height - 2.0 * HALF_HEIGHT) / (self.bounds(0.0)[3] - 2.0 * HALF_HEIGHT).max(1.0)).max(0.5);
        let factor = self.least_factor(wanted, |(dx, dy), reach| {
            (dx < reach + 10.0).then_some((2.0 * HALF_HEIGHT + 30.0) / dy)
        });
        self.with_squeeze((1.0, factor))
    }

    /// `need` gets each pair's distances along x and y, and the sum of their half widths.
    fn least_factor(&self, wanted: f64, need: fn(Xy, f64) -> Option<f64>) -> f64 {
        let mut factor = wanted;
        for (index, node) in self.nodes.iter().enumerate() {
            for other in &self.nodes[..index] {
                let apart = ((other.centre.0 - node.centre.0).abs(), (other.centre.1 - node.centre.1).abs());
                factor = factor.max(need(apart, node.half_width + other.half_width).unwrap_or(0.0));
            }
        }
        factor.min(1.0)
    }

    pub fn with_squeeze(mut self, (x, y): Xy) -> Self {
        self.nodes.iter_mut().for_each(|node| node.centre = (node.centre.0 * x, node.centre.1 * y));
        Self { squeeze: (self.squeeze.0 * x, self.squeeze.1 * y), ..self }
    }

    /// Left, top, width and height of all the nodes, with a margin.
    pub fn bounds(&self, margin: f64) -> [f64; 4] {
        let extreme = |edge: &dyn Fn(&Node) -> f64| {
            self.nodes.iter().map(edge).reduce(f64::max).unwrap_or(0.0) + margin
        };
        let (left, right) = (
            -extreme(&|node| node.half_width - node.centre.0),
            extreme(&|node| node.half_width + node.centre.0),
        );
        let (top, bottom) =
            (-extreme(&|node| HALF_HEIGHT - node.centre.1), extreme(&|node| HALF_HEIGHT + node.centre.1));
        [left, top, right - left, bottom - top]
    }

    /// Straight if it can be, and bent around any node in the way. `aside` keeps clear of an opposite edge.
    pub fn arrow(&self, edge: Edge, aside: bool) -> Arrow {
        let (from, to) = (&self.nodes[edge.from], &self.nodes[edge.to]);
        let (start, end) = (from.centre, to.centre);
        let (dx, dy) = unit(start, end);
        let control = |bend: f64| ((start.0 + end.0) / 2.0 + bend * dy, (start.1 + end.1) / 2.0 - bend * dx);
        let is_near = |node: &Node| {
            let (x, y) = (node.centre.0 - start.0, node.centre.1 - start.1);
            (x * dy - y * dx).abs() < 90.0 + node.half_width
                && (0.0..(end.0 - start.0).hypot(end.1 - start.1)).contains(&(x * dx + y * dy))
        };
        let others = self
            .nodes
            .iter()
            .enumerate()
            .filter(|&(index, node)| index != edge.from && index != edge.to && is_near(node));
        let nearby: Vec<&Node> = others.map(|(_, node)| node).collect();
        let is_clear = |&bend: &f64| {
            (1..16).all(|step| {
                let point = on_curve(start, control(bend), end, f64::from(step) / 16.0);
                nearby.iter().all(|node| (node.centre.1 - point.1).abs() > 28.0 || node.distance(point) > 7.0)
            })
        };
        let bends: &[f64] = if aside {
            &[44.0, 90.0, 140.0]
        } else {
            &[0.0, 40.0, -40.0, 75.0, -75.0, 115.0, -115.0, 160.0, -160.0]
        };
        let control = control(bends.iter().copied().find(is_clear).unwrap_or(bends[0]));
        Arrow::new(from.rim(control), control, to.rim(control))
    }

    /// From a node to a free point.
    pub fn arrow_to(&self, from: usize, target: Xy) -> Arrow {
        let start = self.nodes[from].rim(target);
        Arrow::new(start, ((start.0 + target.0) / 2.0, (start.1 + target.1) / 2.0), target)
    }

    /// Every edge as "A → B", for a text alternative.
    pub fn describe(&self, edges: impl Iterator<Item = Edge>) -> String {
        let edges: Vec<_> = edges
            .map(|edge| format!("{} → {}", self.nodes[edge.from].name, self.nodes[edge.to].name))
            .collect();
        if edges.is_empty() { t!("graph.no-edges") } else { crate::i18n::list(edges) }
    }

    /// A still picture. An edge's class is `""`, or one of `added`, `missing`, `extra`, `reversed`, `loose`
    /// and `lit`; a node's is `""`, `lit` or `parent`.
    pub fn picture(
        &self,
        edges: &[(Edge, &'static str)],
        node_class: &dyn Fn(usize) -> &'static str,
    ) -> Html {
        let bounds = self.bounds(26.0);
        let has = |edge: Edge| edges.iter().any(|other| other.0 == edge);
        html! {
            <svg class="graph" role="img" aria-label={self.describe(edges.iter().map(|edge| edge.0))}
                viewBox={bounds.map(whole).join(" ")} width={whole(bounds[2])} height={whole(bounds[3])}>
                for &(edge, class) in edges {
                    <g class={classes!("edge", class)}>{self.arrow(edge, has(edge.reversed())).shape(None)}</g>
                }
                for (index, node) in self.nodes.iter().enumerate() {
                    <g class={classes!("node", node_class(index))}>{node.shape_at(node.centre)}</g>
                }
            </svg>
        }
    }

    /// `picture` with a legend (each entry an edge class and its meaning) and a way to save it.
    pub fn figure(
        &self,
        edges: &[(Edge, &'static str)],
        node_class: &dyn Fn(usize) -> &'static str,
        key: Vec<(&'static str, String)>,
    ) -> Html {
        html! { <div class="figure graph-figure">{self.picture(edges, node_class)}{legend(key)}{share::graph_export()}</div> }
    }
}

pub fn legend(entries: Vec<(&'static str, String)>) -> Html {
    html! {
        if !entries.is_empty() {
            <ul class="legend">
                for (class, meaning) in entries {
                    <li>
                        <svg class="graph" viewBox="0 -7 44 14" aria-hidden="true">
                            <g class={classes!("edge", class)}>{Arrow::new((0.0, 0.0), (20.0, 0.0), (44.0, 0.0)).shape(None)}</g>
                        </svg>
                        {meaning}
                    </li>
                }
            </ul>
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_names_stay_distinct() {
        let all = [
            "How satisfied were you with the lectures?",
            "How satisfied were you with the lab?",
            "本学期你对课程的哪一方面最满意：作业",
            "本学期你对课程的哪一方面最满意：考试",
            "HYPOVOLEMIA",
        ];
        assert_eq!(
            all.map(|name| shortened(name, &all)),
            ["…lectures?", "…lab?", "…作业", "…考试", "HYPOVOLEMIA"]
        );
        assert!(shortened(all[0], &all[..1]).starts_with("How satis"));
    }
}
