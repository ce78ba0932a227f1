//! Works out a formula as a reader would, from the symbols on the page.

use bayes::gamma::ln_gamma;
use std::f64::consts::PI;

#[derive(Clone, PartialEq)]
pub enum Token {
    Word(String),
    Number(String),
    Fraction(Vec<Token>, Vec<Token>),
    Below(Vec<Token>),
    Above(Vec<Token>),
}

impl Token {
    pub fn is(&self, word: &str) -> bool {
        matches!(self, Self::Word(own) if own == word)
    }

    fn nesting(&self) -> i32 {
        let among = |words: [&str; 3]| i32::from(words.iter().any(|word| self.is(word)));
        among(["(", "[", "{"]) - among([")", "]", "}"])
    }
}

pub fn text(tokens: &[Token]) -> String {
    let one = |token: &Token| match token {
        Token::Word(word) | Token::Number(word) => word.replace('∣', "|").replace('∗', "*"),
        Token::Fraction(top, bottom) => format!("({})/({})", text(top), text(bottom)),
        Token::Below(script) | Token::Above(script) => text(script),
    };
    tokens.iter().map(one).collect()
}

/// The stretches between the `separators` that stand outside all brackets, each with the one before it.
pub fn split<'a>(tokens: &'a [Token], separators: &[&str]) -> Vec<(&'a str, &'a [Token])> {
    let (mut parts, mut depth, mut start, mut before) = (Vec::new(), 0, 0, "");
    for (index, token) in tokens.iter().enumerate() {
        depth += token.nesting();
        if let Token::Word(word) = token
            && depth == 0
            && separators.contains(&word.as_str())
        {
            parts.push((before, &tokens[start..index]));
            (start, before) = (index + 1, word);
        }
    }
    assert_eq!(depth, 0, "unbalanced brackets in {}", text(tokens));
    parts.push((before, &tokens[start..]));
    parts
}

/// What a lesson's symbols mean, according to the site's own code.
pub trait World {
    /// A symbol such as `αijk`, or a whole term such as `p(μ|𝐗)`.
    fn meaning(&self, name: &str, scope: &Scope) -> f64;

    /// The names of the variables that `dθ` stands for.
    fn thetas(&self) -> Vec<String> {
        Vec::new()
    }
}

#[derive(Clone)]
pub struct Scope<'a> {
    world: &'a dyn World,
    variables: Vec<(String, f64)>,
}

/// Three-point Gauss–Legendre on [0, 1], exact to degree 5.
const GAUSS: [(f64, f64); 3] =
    [(0.112_701_665_379_258_3, 5.0 / 18.0), (0.5, 8.0 / 18.0), (0.887_298_334_620_741_7, 5.0 / 18.0)];

impl<'a> Scope<'a> {
    pub fn new(world: &'a dyn World, variables: &[(&str, f64)]) -> Self {
        Self { world, variables: variables.iter().map(|&(name, value)| (name.to_owned(), value)).collect() }
    }

    pub fn with(&self, name: &str, value: f64) -> Self {
        let mut scope = self.clone();
        scope.variables.push((name.to_owned(), value));
        scope
    }

    pub fn bound(&self, name: &str) -> Option<f64> {
        self.variables.iter().rev().find(|variable| variable.0 == name).map(|variable| variable.1)
    }

    pub fn get(&self, name: &str) -> f64 {
        self.bound(name).unwrap_or_else(|| self.world.meaning(name, self))
    }

    /// A variable that counts from 1, as a position.
    pub fn index(&self, name: &str) -> usize {
        self.get(name) as usize - 1
    }

    pub fn evaluate(&self, tokens: &[Token]) -> f64 {
        let terms = split(tokens, &["+", "−"]).into_iter().filter(|term| !term.1.is_empty());
        terms.map(|(sign, term)| if sign == "−" { -self.product(term) } else { self.product(term) }).sum()
    }

    /// ∑, ∏, ∫ and ln reach to the end of their term.
    fn product(&self, tokens: &[Token]) -> f64 {
        use Token::{Above, Below, Word};
        match tokens {
            [] => 1.0,
            [sign, rest @ ..] if sign.is("⋅") || sign.is("·") || sign.is("×") => self.product(rest),
            [slash, rest @ ..] if slash.is("/") => 1.0 / self.product(rest),
            [ln, rest @ ..] if ln.is("ln") => self.product(rest).ln(),
            [Word(sign), Below(from), rest @ ..] if sign == "∑" || sign == "∏" => {
                let index = text(&from[..1]);
                let (first, last, body) = match rest {
                    [Above(to), body @ ..] => (self.evaluate(&from[2..]), self.evaluate(to), body),
                    body => (1.0, self.get(&format!("every {index}")), body),
                };
                let terms =
                    (first as u32..=last as u32).map(|value| self.with(&index, value.into()).product(body));
                if sign == "∑" { terms.sum() } else { terms.product() }
            }
            [sign, Below(from), Above(to), body @ .., d, mu] if sign.is("∫") && d.is("d") && mu.is("μ") => {
                assert_eq!((self.evaluate(from), self.evaluate(to)), (0.0, 1.0));
                self.over_mu(body)
            }
            [sign, body @ .., d, theta] if sign.is("∫") && d.is("d") && theta.is("θ") => {
                self.over_thetas(&self.world.thetas(), body)
            }
            _ => match self.factor(tokens) {
                (base, [Above(power), rest @ ..]) => base.powf(self.evaluate(power)) * self.product(rest),
                (base, [bang, rest @ ..]) if bang.is("!") => gamma(base + 1.0) * self.product(rest),
                (base, rest) => base * self.product(rest),
            },
        }
    }

    /// Tanh-sinh quadrature, which copes with a pole at either end.
    fn over_mu(&self, body: &[Token]) -> f64 {
        let point = |step: i32| {
            let t = f64::from(step) / 16.0;
            let mu = 1.0 / (1.0 + (-PI * t.sinh()).exp());
            let weight = PI * t.cosh() * mu * (1.0 - mu) / 16.0;
            if weight > 0.0 { weight * self.with("μ", mu).product(body) } else { 0.0 }
        };
        (-56..=56).map(point).sum()
    }

    fn over_thetas(&self, names: &[String], body: &[Token]) -> f64 {
        let [name, rest @ ..] = names else { return self.product(body) };
        GAUSS.iter().map(|&(theta, weight)| weight * self.with(name, theta).over_thetas(rest, body)).sum()
    }

    /// The first factor's value, and what follows it.
    fn factor<'t>(&self, tokens: &'t [Token]) -> (f64, &'t [Token]) {
        use Token::{Above, Below, Fraction, Number, Word};
        match tokens {
            [Number(digits), rest @ ..] => (digits.parse().unwrap(), rest),
            [Fraction(top, bottom), rest @ ..] => (self.evaluate(top) / self.evaluate(bottom), rest),
            [open, ..] if open.nesting() == 1 => {
                let (inside, rest) = bracketed(tokens);
                (self.evaluate(inside), rest)
            }
            [Word(name), open, ..] if open.nesting() == 1 => {
                let (inside, rest) = bracketed(&tokens[1..]);
                (self.call(name, inside, &tokens[..tokens.len() - rest.len()]), rest)
            }
            [Word(name), rest @ ..] if name == "const" => (0.0, rest),
            _ => {
                let length = match tokens {
                    [_, Below(_), Above(prime), ..] if text(prime) == "′" => 3,
                    [_, Below(_), ..] => 2,
                    _ => 1,
                };
                (self.get(&text(&tokens[..length])), &tokens[length..])
            }
        }
    }

    fn call(&self, name: &str, inside: &[Token], whole: &[Token]) -> f64 {
        let arguments = || -> Vec<f64> {
            split(inside, &[",", "∣", "|"]).into_iter().map(|argument| self.evaluate(argument.1)).collect()
        };
        match name {
            "Γ" => gamma(arguments()[0]),
            "Bern" | "Beta" | "C" | "f" => {
                let names = ["first", "second", "third"].into_iter().zip(arguments());
                self.world
                    .meaning(name, &names.fold(self.clone(), |scope, (name, value)| scope.with(name, value)))
            }
            "p" | "P" | "𝔼" | "l" | "L" | "s" | "χ" => self.world.meaning(&text(whole), self),
            _ => self.get(name) * self.evaluate(inside),
        }
    }
}

fn gamma(z: f64) -> f64 {
    ln_gamma(z).exp()
}

/// What the first bracket encloses, and what follows its partner.
fn bracketed(tokens: &[Token]) -> (&[Token], &[Token]) {
    let mut depth = 0;
    let closes = |token: &Token| {
        depth += token.nesting();
        depth == 0
    };
    let end = tokens.iter().position(closes).unwrap();
    (&tokens[1..end], &tokens[end + 1..])
}
