//! A TikZ picture of the drawing. Written only.

use crate::NamedGraph;

const PIXELS_PER_CENTIMETRE: f64 = 60.0;

/// `positions` are in pixels, with y growing downward.
pub fn write(graph: &NamedGraph, positions: &[(i32, i32)]) -> String {
    let mut text = String::from("% Needs \\usepackage{tikz}.");
    if !graph.nodes.iter().all(|name| name.is_ascii()) {
        text += " Compile with LuaLaTeX or XeLaTeX, in a font that has every name.";
    }
    text += "\n\\begin{tikzpicture}[>=stealth, thick,\n    \
             every node/.style={draw, fill=white, rounded corners=3mm, minimum size=7mm, inner xsep=2mm}]\n";
    for (node, (name, &(x, y))) in graph.nodes.iter().zip(positions).enumerate() {
        let [x, y] = [x, -y].map(|pixels| f64::from(pixels) / PIXELS_PER_CENTIMETRE);
        text += &format!("  \\node (n{}) at ({x:.2}, {y:.2}) {{{}}};\n", node + 1, escape(name));
    }
    for edge in &graph.edges {
        text += &format!("  \\draw[->] (n{}) -- (n{});\n", edge.from + 1, edge.to + 1);
    }
    text + "\\end{tikzpicture}\n"
}

fn escape(name: &str) -> String {
    let mut escaped = String::new();
    for character in name.chars() {
        match character {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => escaped.extend(['\\', character]),
            '\\' => escaped += "\\textbackslash{}",
            '^' => escaped += "\\textasciicircum{}",
            '~' => escaped += "\\textasciitilde{}",
            '<' => escaped += "\\textless{}",
            '>' => escaped += "\\textgreater{}",
            '|' => escaped += "\\textbar{}",
            '`' => escaped += "\\textasciigrave{}",
            // The default font encoding has no straight quote outside the typewriter face.
            '"' => escaped += "\\texttt{\\char34}",
            // Two hyphens would join into a dash.
            '-' if escaped.ends_with('-') => escaped += "{}-",
            _ if character.is_control() => escaped.push(' '),
            _ => escaped.push(character),
        }
    }
    escaped
}
