//! LaTeX to MathML that is styled by classes alone, as the content security policy requires.

use crate::Table;
use anyhow::{Result, anyhow, ensure};
use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

/// Each is a macro that gives its argument the class of that name.
/// math-core has no classes, so they travel through it as colours.
const CLASSES: [&str; 5] = ["new", "gone", "prior", "likelihood", "posterior"];

/// Which argument of `\either{symbols}{numbers}` is set.
#[derive(Clone, Copy)]
pub enum Form {
    Symbols,
    Numbers,
}

pub struct Math {
    symbols: LatexToMathML,
    numbers: LatexToMathML,
}

impl Math {
    pub fn new(macros: &Table) -> Result<Self> {
        let converter = |either: &str| {
            let mut macros: Vec<_> = macros.clone().into_iter().collect();
            macros.push(("either".into(), either.into()));
            macros.push(("pick".into(), "#2".into()));
            macros.push(("value".into(), r"\text{@#1@}".into()));
            for (index, class) in CLASSES.iter().enumerate() {
                macros.push((class.to_string(), format!(r"{{\color[RGB]{{0,0,{index}}} #1}}")));
            }
            LatexToMathML::new(MathCoreConfig::default(), macros)
                .map_err(|(error, _, source)| anyhow!("{error} in the macro {source}"))
        };
        // A macro takes as many arguments as the highest that it names.
        Ok(Self { symbols: converter(r"\pick{#2}{#1}")?, numbers: converter("#2")? })
    }

    pub fn inline(&self, latex: &str) -> Result<String> {
        self.convert(latex, Form::Symbols, MathDisplay::Inline)
    }

    /// One `math` element for each piece between `\\`s, since browsers do not wrap a formula.
    pub fn pieces(&self, latex: &str, form: Form) -> Result<String> {
        let mut html = String::new();
        for piece in latex.split(r"\\") {
            // The empty group keeps the spaces round a leading operator.
            let math = self.convert(&format!("{{}}{piece}"), form, MathDisplay::Block)?;
            if ["<mi", "<mn", "<mo", "data-value-of"].iter().any(|token| math.contains(token)) {
                html +=
                    &format!("<span>{}</span>", math.replace("display=\"block\"", "displaystyle=\"true\""));
            }
        }
        Ok(html)
    }

    fn convert(&self, latex: &str, form: Form, display: MathDisplay) -> Result<String> {
        let converter = match form {
            Form::Symbols => &self.symbols,
            Form::Numbers => &self.numbers,
        };
        let converted = converter.convert_with_local_state(latex, display);
        let mut math = converted.map_err(|error| anyhow!("{error} in {latex}"))?.mathml;
        for (index, class) in CLASSES.iter().enumerate() {
            math = math.replace(&format!("style=\"color:#{index:06x};\""), &format!("class=\"{class}\""));
        }
        for side in ["left", "right"] {
            math = math
                .replace(&format!("style=\"padding-{side}:0.1667em;\""), &format!("class=\"thin-{side}\""));
        }
        ensure!(!math.contains(" style="), "{latex} needs an inline style: {math}");
        Ok(math.replace("<mtext>@", "<mrow data-value-of=\"").replace("@</mtext>", "\"></mrow>"))
    }
}
