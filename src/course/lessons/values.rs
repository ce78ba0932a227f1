//! Writes the learner's numbers into the compiled formulas.

use super::places;
use crate::prelude::*;
use course::lessons::{self, Value};
use gloo::timers::callback::Timeout;
use std::cell::RefCell;
use web_sys::Element;

/// Sections out of sight catch up after this pause, since laying out every formula takes more than a frame.
const CATCH_UP_MS: u32 = 120;

/// What each section holds now, so that a slider rewrites only the numbers that it changes.
#[derive(Default)]
pub struct Written {
    file: String,
    markup: Rc<RefCell<Vec<String>>>,
    catch_up: Option<Timeout>,
}

impl Written {
    pub fn update(&mut self, app: &App, file: &str) {
        let values: Vec<_> =
            lessons::values(app).iter().map(|(name, value)| (*name, mathml(value))).collect();
        let is_new = self.file != file;
        if is_new {
            *self = Self { file: file.to_owned(), ..Self::default() };
        }
        let written = self.markup.clone();
        write(&values, &mut written.borrow_mut(), is_new);
        self.catch_up =
            Some(Timeout::new(CATCH_UP_MS, move || write(&values, &mut written.borrow_mut(), true)));
    }
}

fn write(values: &[(&str, String)], written: &mut Vec<String>, everywhere: bool) {
    let due = |section: Element| (everywhere || places::in_view(&section)).then(|| section.id());
    let sections: Vec<_> = places::all("section[id]").map(due).collect();
    written.resize(sections.len() * values.len(), String::new());
    let mut written = written.iter_mut();
    for section in &sections {
        for ((name, markup), written) in values.iter().zip(&mut written) {
            if let Some(id) = section
                && written != markup
            {
                places::all(&format!("#{id} [data-value-of={name}]"))
                    .for_each(|slot| slot.set_inner_html(markup));
                written.clone_from(markup);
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
            let fractions = factors.iter().map(|factor| {
                format!("<mfrac><mn>{}</mn><mn>{}</mn></mfrac>", factor.numerator, factor.denominator)
            });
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
