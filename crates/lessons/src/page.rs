//! One lesson's page: sections of prose and derivations, each with at most one figure.

use crate::math::{Form, Math};
use crate::{Table, Words, prose};
use anyhow::{Context, Result, bail, ensure};

pub struct Page<'a> {
    lesson: &'a str,
    language: &'a str,
    words: &'a Words,
    formulas: &'a Table,
    math: &'a Math,
    homes: &'a Table,
    /// The id of each section, line and figure so far.
    outline: Vec<String>,
}

impl<'a> Page<'a> {
    pub fn new(
        lesson: &'a str,
        language: &'a str,
        words: &'a Words,
        formulas: &'a Table,
        math: &'a Math,
        homes: &'a Table,
    ) -> Self {
        Self { lesson, language, words, formulas, math, homes, outline: Vec::new() }
    }

    /// The HTML, and the outline that every language must share.
    pub fn compile(mut self, markdown: &str) -> Result<(String, Vec<String>)> {
        let markdown = markdown.lines().collect::<Vec<_>>().join("\n");
        let mut parts = markdown.split("\n## ");
        let opening = self.body(parts.next().unwrap_or_default())?;
        let (mut sections, mut contents) = (String::new(), String::new());
        for part in parts {
            let (heading, body) = part.split_once('\n').unwrap_or((part, ""));
            let (title, id) =
                heading.split_once(" {#").with_context(|| format!("{heading} has no {{#id}}"))?;
            let id = id.trim_end().trim_end_matches('}');
            let link =
                format!("<a href=\"{}\">{}</a>", self.href(id), prose::line(title, self.math, self.homes)?);
            let place = self.place(id)?;
            sections += &format!(
                "<section {place}><div class=\"prose\"><h2>{link}</h2>{}</div></section>",
                self.body(body)?
            );
            contents += &format!("<li>{link}</li>");
        }
        if let Some(unused) = self.formulas.keys().find(|id| !self.outline.contains(id)) {
            bail!("the step {unused} is missing");
        }
        let label = &self.words.contents;
        let (lesson, language) = (self.lesson, self.language);
        // The site inserts only a text that starts with this signature.
        let html = format!(
            "<section data-file=\"lessons/{lesson}.{language}.html\" class=\"opening\">\
             <div class=\"prose\">{opening}</div>\
             <nav aria-label=\"{label}\"><ol>{contents}</ol></nav></section>{sections}"
        );
        Ok((html, self.outline))
    }

    fn body(&mut self, markdown: &str) -> Result<String> {
        let mut html = String::new();
        for (index, text) in markdown.split("```").enumerate() {
            let (info, block) = text.split_once('\n').unwrap_or((text, ""));
            html += &match (index % 2, info.strip_prefix("figure ")) {
                (0, _) => prose::blocks(text, self.math, self.homes)?,
                (_, Some(name)) => format!("</div>{}<div class=\"prose\">", self.figure(name, block)?),
                _ if info == "steps" => self.steps(block)?,
                _ => bail!("unknown block {info}"),
            };
        }
        ensure!(html.matches("<figure").count() <= 1, "a section has two figures");
        Ok(html)
    }

    fn steps(&mut self, block: &str) -> Result<String> {
        let (mut html, mut left) = (String::new(), "");
        let entries = entries(block)?;
        for &(id, reason) in &entries {
            ensure!(!reason.is_empty(), "the step {id} has no reason");
            let (place, href, latex) = (self.place(id)?, self.href(id), self.formula(id)?);
            let (own_left, right) = latex.split_once('&').unwrap_or(("", latex));
            let continues = latex.starts_with('&');
            if !continues {
                left = own_left;
            }
            let [symbols, numbers] = [Form::Symbols, Form::Numbers].map(|form| self.sides(left, right, form));
            let (symbols, numbers) = (symbols.context(id.to_owned())?, numbers.context(id.to_owned())?);
            let forms = if symbols == numbers {
                format!("<div>{symbols}</div>")
            } else {
                format!("<div class=\"symbols\">{symbols}</div><div class=\"numbers\">{numbers}</div>")
            };
            let reason = prose::line(reason, self.math, self.homes)?;
            let (number, anchor) = if prose::is_equation_number(id) {
                (format!("<a class=\"number\" href=\"{href}\">({id})</a>"), String::new())
            } else {
                let label = &self.words.link_to_line;
                (String::new(), format!("<a class=\"anchor\" href=\"{href}\" aria-label=\"{label}\">#</a>"))
            };
            // A numbered equation is shown whole, for the reader who arrives by its number.
            let class = if continues && number.is_empty() { "lesson-line continued" } else { "lesson-line" };
            html += &format!(
                "<div class=\"{class}\" {place}>{number}<div class=\"formula scroll\" tabindex=\"0\">{forms}</div>\
                 <p class=\"reason\">{reason}{anchor}</p></div>"
            );
        }
        if entries.len() > 2 {
            let Words { step_through, next_line, show_all, .. } = self.words;
            html += &format!(
                "<div class=\"row reveal\"><button type=\"button\" data-reveal=\"next\"><span class=\"at-rest\">{step_through}</span>\
                 <span class=\"under-way\">{next_line}</span></button>\
                 <button type=\"button\" class=\"quiet under-way\" data-reveal=\"all\">{show_all}</button></div>"
            );
        }
        Ok(format!("<div class=\"steps\">{html}</div>"))
    }

    /// The page draws the figure's live part into `data-figure`. Its formulas always show numbers.
    fn figure(&mut self, name: &str, block: &str) -> Result<String> {
        let place = self.place(&format!("figure-{name}"))?;
        let (mut title, mut caption, mut rows) = (None, None, String::new());
        for (id, text) in entries(block)? {
            let text = prose::line(text, self.math, self.homes)?;
            match id {
                "title" => title = Some(text),
                "caption" => caption = Some(text),
                _ => {
                    let (place, latex) = (self.place(id)?, self.formula(id)?);
                    let (left, right) = latex.split_once('&').unwrap_or(("", latex));
                    let sides = self.sides(left, right, Form::Numbers).context(id.to_owned())?;
                    rows += &format!(
                        "<div class=\"term\" {place}><span class=\"note\">{text}</span><div>{sides}</div></div>"
                    );
                }
            }
        }
        let (title, caption) =
            title.zip(caption).with_context(|| format!("the figure {name} needs a title and a caption"))?;
        if !rows.is_empty() {
            rows = format!("<div class=\"terms formula scroll\" tabindex=\"0\">{rows}</div>");
        }
        Ok(format!(
            "<figure class=\"card\" {place}><h3>{title}</h3>{rows}<div class=\"stack\" data-figure=\"{name}\"></div>\
             <figcaption>{caption}</figcaption></figure>"
        ))
    }

    fn sides(&self, left: &str, right: &str, form: Form) -> Result<String> {
        let (left, right) = (self.math.pieces(left, form)?, self.math.pieces(right, form)?);
        Ok(format!("<span class=\"left\">{left}</span><span class=\"right\">{right}</span>"))
    }

    /// The attributes of something that a link can name.
    fn place(&mut self, id: &str) -> Result<String> {
        ensure!(!self.outline.iter().any(|seen| seen == id), "{id} occurs twice");
        self.outline.push(id.to_owned());
        Ok(format!("id=\"at-{id}\" tabindex=\"-1\""))
    }

    fn href(&self, id: &str) -> String {
        format!("#/lessons/{}/{id}", self.lesson)
    }

    fn formula(&self, id: &str) -> Result<&'a str> {
        Ok(self.formulas.get(id).with_context(|| format!("formulas.toml has no {id}"))?)
    }
}

/// The `id: text` lines of a block.
fn entries(block: &str) -> Result<Vec<(&str, &str)>> {
    let entry = |line| {
        let (id, text) =
            str::split_once(line, ':').with_context(|| format!("expected \"id: text\" in {line}"))?;
        Ok((id, text.trim()))
    };
    block.lines().map(entry).collect()
}
