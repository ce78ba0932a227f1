//! Reads the displayed formulas back out of a compiled lesson, and checks that each is true.

use crate::evaluate::{Scope, Token, World, split, text};
use course::lessons::Value;
use kit::{Action, App};
use roxmltree::{Document, Node};

/// A statement that holds only up to a constant is tried at each of these μ.
const MUS: [f64; 3] = [0.2, 0.5, 0.85];

pub struct Formula {
    pub id: String,
    pub tokens: Vec<Token>,
    /// Whether the page puts numbers into it.
    pub has_values: bool,
}

pub fn open(link: &str) -> App {
    let mut app = course::app();
    app.update(Action::Load(link.into())).unwrap();
    app
}

/// Every line and every figure's row, in symbols and with the numbers that the page would put in.
pub fn displayed(document: &Document, app: &App) -> Vec<Formula> {
    let values = course::lessons::values(app);
    let left_sides = document.descendants().filter(|node| node.attribute("class") == Some("left"));
    let formula = |form: Node| Formula {
        id: form.ancestors().find_map(|node| node.attribute("id")).unwrap()["at-".len()..].to_owned(),
        tokens: tokens(form, &values),
        has_values: form.descendants().any(|node| node.has_attribute("data-value-of")),
    };
    left_sides.filter_map(|left| left.parent()).map(formula).collect()
}

/// What the eye sees: rows and highlights group nothing, and a script follows its base.
fn tokens(node: Node, values: &[(&str, Value)]) -> Vec<Token> {
    if let Some(name) = node.attribute("data-value-of") {
        let number = match &values.iter().find(|value| value.0 == name).expect(name).1 {
            Value::Plain(number) | Value::Probability(number) | Value::Log(number) => *number,
            Value::Exp(ln) => ln.exp(),
            Value::Product(factors) => {
                factors.iter().map(|factor| factor.numerator as f64 / factor.denominator as f64).product()
            }
        };
        return vec![Token::Number(format!("{number:.40}"))];
    }
    let parts: Vec<_> = node.children().filter(Node::is_element).map(|child| tokens(child, values)).collect();
    let part = |index: usize| parts[index].clone();
    match node.tag_name().name() {
        "mn" => vec![Token::Number(node.text().unwrap().into())],
        "mi" | "mo" => {
            let word = node.text().unwrap_or_default().trim_matches('.');
            if word.is_empty() { vec![] } else { vec![Token::Word(word.into())] }
        }
        "mfrac" => vec![Token::Fraction(part(0), part(1))],
        "mover" => vec![Token::Word(format!("{}^", text(&parts[0])))],
        "msub" | "munder" => [part(0), vec![Token::Below(part(1))]].concat(),
        "msup" => [part(0), vec![Token::Above(part(1))]].concat(),
        "msubsup" | "munderover" => [part(0), vec![Token::Below(part(1)), Token::Above(part(2))]].concat(),
        _ => parts.concat(),
    }
}

/// How far off a rounded side may be: half a unit of a decimal's last place.
fn rounding(side: &[Token], value: f64) -> f64 {
    match side.iter().find(|token| !token.is("−")) {
        Some(Token::Number(digits)) => {
            let places = digits.split_once('.').map_or(0, |(_, decimals)| decimals.len());
            let scale = (value / digits.parse::<f64>().unwrap()).abs();
            if value == 0.0 { 1e-12 } else { 0.5 * 10f64.powi(-(places as i32)) * scale }
        }
        _ => 4e-3 * value.abs(),
    }
}

impl Formula {
    /// Checks each relation in the formula between its two neighbours.
    pub fn check(&self, world: &dyn World, variables: &[(&str, f64)]) -> Result<(), String> {
        let scope = Scope::new(world, variables);
        for (_, statement) in split(&self.tokens, &[","]) {
            let sides = split(statement, &["=", "≈", "∝", "≤", "≥"]);
            assert!(sides.len() > 1, "{} states nothing", self.id);
            for pair in sides.windows(2) {
                let [(_, left), (relation, right)] = [pair[0], pair[1]];
                let both = |scope: &Scope| (scope.evaluate(left), scope.evaluate(right));
                let (l, r) = both(&scope);
                let close = |l: f64, r: f64, slack: f64| (l - r).abs() <= slack + 1e-6 * l.abs().min(r.abs());
                let mut others = MUS.iter().map(|&mu| both(&scope.with("μ", mu)));
                let holds = match relation {
                    "∝" => others.all(|(left, right)| close(left / right, l / r, 0.0)),
                    _ if text(right).contains("const") => {
                        others.all(|(left, right)| close(left - right, l - r, 1e-9))
                    }
                    "≤" => l <= r,
                    "≥" => l >= r,
                    "≈" => close(l, r, rounding(right, r)),
                    _ => close(l, r, if l == 0.0 { 1e-12 } else { 0.0 }),
                };
                if !holds {
                    return Err(format!(
                        "{}: {} {relation} {}: {l} against {r}",
                        self.id,
                        text(left),
                        text(right)
                    ));
                }
            }
        }
        Ok(())
    }
}
