//! Writes the learner's numbers into the compiled formulas.

use super::places;
use crate::prelude::*;
use labs::lesson::{self, Value};

/// What the text holds now, so that a slider rewrites only the numbers that it changes.
#[derive(Default)]
pub struct Written {
    file: String,
    in_numbers: bool,
    markup: Vec<String>,
}

impl Written {
    pub fn update(&mut self, app: &App, file: &str) {
        let in_numbers = app.lesson.numbers;
        if self.file != file || self.in_numbers != in_numbers {
            *self = Self { file: file.to_owned(), in_numbers, markup: Vec::new() };
        }
        let values = lesson::values(app);
        self.markup.resize(values.len(), String::new());
        let within = if in_numbers { "" } else { "figure" };
        for ((name, value), written) in values.iter().zip(&mut self.markup) {
            let markup = mathml(value);
            if *written != markup {
                places::all(&format!("{within} [data-value-of={name}]"))
                    .for_each(|slot| slot.set_inner_html(&markup));
                *written = markup;
            }
        }
    }
}

fn mathml(value: &Value) -> String {
    let text = match value {
        Value::Plain(number) => format::plain(*number),
        Value::Probability(chance) => format::probability(*chance),
        // The log of an exact 1 comes out a rounding error away from 0.
        Value::Log(ln) => format::fixed(*ln, 2),
        Value::Exp(ln) => format::exp(*ln),
        Value::Product(factors) => {
            let fractions = factors
                .iter()
                .map(|factor| format!("<mfrac><mn>{}</mn><mn>{}</mn></mfrac>", factor.0, factor.1));
            return fractions.collect::<Vec<_>>().join("<mo>⋅</mo>");
        }
    };
    // In a formula a comma separates arguments.
    let text = text.replace(',', "").replace('-', "−");
    match text.split_once('e') {
        Some((digits, power)) => {
            format!("<mn>{digits}</mn><mo>×</mo><msup><mn>10</mn><mn>{power}</mn></msup>")
        }
        None => format!("<mn>{text}</mn>"),
    }
}
