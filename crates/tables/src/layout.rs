//! Which rows of a sheet are its header, its cases, and what surrounds them.

use crate::headings::Headings;
use crate::number::{Mark, is_number, rounds_to};
use crate::sheet::{Cells, EMPTY, Row, Sheet};
use crate::{AsideKind, Header, Problem, Settings, label, propose};
use rustc_hash::FxHashSet;
use std::ops::Range;

/// How many rows a title may take, and how many are looked at to judge a row.
const TITLE_ROWS: usize = 100;
const SAMPLE_ROWS: usize = 1000;
/// Survey tools write up to so many rows below the names.
const MORE_HEADER_ROWS: usize = 3;

/// Such as a total, a mean and a deviation.
const SUMMARY_ROWS: usize = 4;

const TOTALS: [&str; 14] = [
    "total",
    "totals",
    "grand total",
    "sum",
    "all",
    "gesamt",
    "summe",
    "合計",
    "総計",
    "計",
    "合计",
    "总计",
    "總計",
    "总和",
];
const NOTES: [&str; 10] = ["source", "note", "*", "※", "注", "出典", "出所", "资料来源", "数据来源", "备注"];

pub fn is_total_word(label: &str) -> bool {
    TOTALS.contains(&label::folded(label).trim_end_matches(':'))
}

#[derive(Default)]
pub struct Layout {
    pub header: Option<usize>,
    /// R writes no name above the names of the rows, so each name stands one column early.
    pub names_are_shifted: bool,
    /// If it is read as a cross table whose headings take several rows.
    pub headings: Option<Headings>,
    pub body: Vec<u32>,
    pub asides: Vec<(usize, AsideKind)>,
    pub ragged: Vec<usize>,
    /// The fields that a row should have.
    pub width: usize,
    pub hidden_rows: usize,
    /// The first thing that the learner must settle before the rest makes sense.
    pub question: Option<Problem>,
}

impl Layout {
    pub fn new(sheet: &Sheet, settings: &Settings) -> Self {
        Self::under(None, sheet, settings)
    }

    pub fn under(headings: Option<Headings>, sheet: &Sheet, settings: &Settings) -> Self {
        if sheet.rows.is_empty() {
            return Self::default();
        } else if sheet.plan.is_some() {
            let width = sheet.rows[0].fields;
            let is_ragged = |&row: &usize| sheet.rows[row].fields != width;
            let (ragged, body): (Vec<_>, Vec<_>) = (1..sheet.rows.len()).partition(is_ragged);
            let body = body.into_iter().map(|row| row as u32).collect();
            return Self { header: Some(0), body, ragged, width, ..Self::default() };
        }
        let rows = Rows::new(sheet);
        let named = |line| sheet.rows.iter().position(|row| row.line >= line);
        let top = match settings.header {
            Header::Proposed => rows.top(),
            Header::Absent => rows.below_titles(),
            Header::Line(line) => named(line).unwrap_or(0),
        };
        let has_header = match settings.header {
            Header::Proposed => !rows.is_like_a_case(top) || rows.lacks_name_for_row_names(top),
            header => header != Header::Absent,
        };
        let header = has_header.then_some(top);
        let first = top + usize::from(has_header);
        let names_are_shifted = has_header && headings.is_none() && rows.lacks_name_for_row_names(top);
        let widest = headings
            .as_ref()
            .and_then(|headings| headings.levels.clone().max_by_key(|&row| sheet.rows[row].extent));
        let model = sheet.rows[widest.unwrap_or(top + usize::from(names_are_shifted))];
        let width = if has_header { model.extent } else { model.fields };

        // Files that were joined end to end have their header several times.
        let is_common = rows.has_many_copies(top);
        let may_repeat = has_header
            && !is_common
            && rows.typical > 1
            && rows.surprises(top).is_some_and(|columns| columns > 0);
        let more_header =
            first..first.saturating_add(settings.more_header.filter(|_| has_header).unwrap_or(0));
        let mut hidden_rows = 0;
        let notes = rows.notes_from(first);
        let summary = rows.summary_from(first..notes);
        let mut asides: Vec<_> = (0..top).map(|row| (row, AsideKind::Title)).collect();
        let (mut body, mut ragged) = (Vec::with_capacity(sheet.rows.len()), Vec::new());
        for (position, row) in sheet.rows.iter().enumerate().skip(first) {
            let aside = if position >= notes {
                Some(AsideKind::Note)
            } else if position >= summary {
                Some(AsideKind::Total)
            } else if more_header.contains(&position)
                || (has_header && position == first && rows.is_subheading(position))
                || (may_repeat && rows.same(top, position))
            {
                Some(AsideKind::Heading)
            } else {
                (row.fields == 1 && rows.typical > 1 && rows.is_comment(position)).then_some(AsideKind::Note)
            };
            asides.extend(aside.map(|kind| (position, kind)));
            let too_long = row.extent > model.extent && row.fields > model.fields;
            if aside.is_some() && !settings.keep_asides {
                continue;
            }
            let is_hidden = sheet.hidden.binary_search(&row.line).is_ok();
            hidden_rows += usize::from(is_hidden);
            if is_hidden && settings.keeps_hidden == Some(false) {
                continue;
            } else if sheet.can_be_ragged && (too_long || row.fields < model.extent) {
                ragged.push(position);
            } else {
                body.push(position as u32);
            }
        }

        let question = if hidden_rows > 0 && settings.keeps_hidden.is_none() {
            Some(Problem::HiddenRows)
        } else if settings.header == Header::Proposed
            && ((!has_header || is_common) && rows.could_be_names(top)
                || has_header && !names_are_shifted && rows.ends_in_count(top))
        {
            Some(Problem::NamesOrCase(sheet.line(top)))
        } else if has_header && settings.more_header.is_none() && !settings.keep_asides {
            let headings = first..first + rows.more_header(first);
            let in_doubt = body.iter().map(|&row| row as usize).take_while(|row| headings.contains(row));
            let lines: Vec<_> = in_doubt.map(|row| sheet.line(row)).collect();
            (!lines.is_empty()).then_some(Problem::MoreHeader { lines, rows: headings.len() })
        } else {
            None
        };
        Self { header, names_are_shifted, headings, body, asides, ragged, width, hidden_rows, question }
    }

    /// Empty where the column has no name.
    pub fn name<'a>(&self, sheet: &'a Sheet, column: usize) -> &'a str {
        let cell = self.header.zip(column.checked_sub(usize::from(self.names_are_shifted)));
        cell.map_or("", |(row, column)| sheet.columns[column].label(row))
    }
}

struct Rows<'a> {
    sheet: &'a Sheet,
    /// The median number of filled cells.
    typical: usize,
}

impl<'a> Rows<'a> {
    fn new(sheet: &'a Sheet) -> Self {
        let rows = sheet.rows.iter().enumerate().take(SAMPLE_ROWS);
        let counted = rows.filter(|&(row, _)| !sheet.first_label(row).starts_with(['#', '`']));
        let mut filled: Vec<_> = counted.map(|(_, row)| row.filled).collect();
        filled.sort_unstable();
        Self { sheet, typical: filled.get(filled.len() / 2).copied().unwrap_or(1) }
    }

    fn below(&self, row: usize) -> Range<usize> {
        row + 1..self.sheet.rows.len().min(row + 1 + SAMPLE_ROWS)
    }

    fn same(&self, left: usize, right: usize) -> bool {
        self.sheet.columns.iter().all(|cells| cells.codes[left] == cells.codes[right])
    }

    /// Whether a cell's label comes again, other than in a copy of its whole row.
    fn recurs(&self, cells: &Cells, row: usize) -> bool {
        let alone = self.sheet.rows[row].filled == 1;
        self.below(row)
            .any(|other| cells.codes[other] == cells.codes[row] && (alone || !self.same(row, other)))
    }

    /// Whether the column below a row keeps to a few labels, so that a new one would be a surprise.
    fn repeats_below(&self, cells: &Cells, row: usize) -> bool {
        let mut codes: Vec<_> = cells.codes[self.below(row)].iter().filter(|&&code| code != EMPTY).collect();
        let filled = codes.len();
        codes.sort_unstable();
        codes.dedup();
        filled >= 4 && codes.len() * 2 <= filled
    }

    fn numbers_below(&self, cells: &Cells, row: usize) -> bool {
        let labels = self.below(row).take(50).map(|row| cells.label(row));
        let mut labels = labels.filter(|label| !label::marks_missing(label)).peekable();
        labels.peek().is_some() && labels.all(is_number)
    }

    /// `None` if any cell is a number or comes again. Otherwise, in how many columns the cell is a surprise.
    fn surprises(&self, row: usize) -> Option<usize> {
        let cells = || self.sheet.filled(row);
        let is_new = |(cells, label): (&Cells, &str)| !is_number(label) && !self.recurs(cells, row);
        let surprising =
            |&(cells, _): &(&Cells, &str)| self.repeats_below(cells, row) || self.numbers_below(cells, row);
        cells().all(is_new).then(|| cells().filter(surprising).count())
    }

    fn is_like_a_case(&self, row: usize) -> bool {
        let cells = || self.sheet.filled(row);
        let recurring = cells().filter(|(cells, _)| self.recurs(cells, row)).count();
        let decimals = cells().filter(|(_, label)| label.contains(['.', ',']) && is_number(label)).count();
        let is_name = |(cells, label): (&Cells, &str)| {
            !is_number(label) && !self.recurs(cells, row) && self.numbers_below(cells, row)
        };
        // pandas names columns 0, 1, 2 and so on, and people start at 1.
        let counts_from =
            |start: u32| cells().zip(start..).all(|((_, label), place)| label.parse() == Ok(place));
        let numbered =
            cells().count() > 2 && (counts_from(0) || counts_from(1) && recurring < cells().count());
        let all_fit = || cells().all(|(cells, label)| is_number(label) || self.recurs(cells, row));
        let most_recur = recurring * 3 > cells().count() * 2 && !cells().any(is_name);
        // An empty corner stands over row labels, as in a cross table of 0 and 1.
        let labels: FxHashSet<_> = self.sheet.columns[0].codes[row..self.below(row).end].iter().collect();
        let has_corner =
            self.sheet.columns[0].codes[row] == EMPTY && labels.len() > self.below(row).len().max(2);
        !numbered && !has_corner && (most_recur || recurring + decimals > 0 && all_fit())
    }

    fn copies(&self, row: usize) -> usize {
        self.below(row).filter(|&other| self.same(row, other)).count()
    }

    /// A header comes again once for each file that was joined on, but a case can be common.
    fn has_many_copies(&self, row: usize) -> bool {
        let copies = self.copies(row);
        copies > 1 && copies * 5 > self.below(row).len()
    }

    /// Whether a row is words and then one number, as those below it are.
    fn ends_in_count(&self, row: usize) -> bool {
        let cells: Vec<_> = self.sheet.filled(row).collect();
        let is_label =
            |&(cells, label): &(&Cells, &str)| !is_number(label) && !self.numbers_below(cells, row);
        matches!(&cells[..], [labels @ .., (last, count)]
            if is_number(count) && self.numbers_below(last, row) && !labels.is_empty() && labels.iter().all(is_label))
    }

    /// Names are words, and no two are the same.
    fn could_be_names(&self, row: usize) -> bool {
        let labels = self.sheet.filled(row).map(|(_, label)| label);
        let names: FxHashSet<_> =
            labels.filter(|label| !is_number(label) && !label::marks_missing(label)).collect();
        names.len() == self.sheet.rows[row].filled && names.len() >= self.typical.max(2)
    }

    /// How many rows from `first` on may be more of the header. None of their labels comes again.
    fn more_header(&self, first: usize) -> usize {
        let rows = (first..self.sheet.rows.len()).take(MORE_HEADER_ROWS);
        let unique = rows.take_while(|&row| self.surprises(row).is_some() && self.copies(row) == 0);
        unique
            .filter(|&row| self.is_unlike_cases(row))
            .last()
            .map_or(self.names_tick_boxes(first).into(), |last| last + 1 - first)
    }

    /// Whether a row names the boxes of a question that is written only above the first of them.
    fn names_tick_boxes(&self, row: usize) -> bool {
        if row >= self.sheet.rows.len() {
            return false;
        }
        let is_box = |cells: &Cells| {
            cells.codes[self.below(row)].iter().all(|&code| code == EMPTY || code == cells.codes[row])
        };
        let cells = || self.sheet.filled(row);
        cells().any(|(cells, _)| cells.codes[row - 1] == EMPTY && is_box(cells) && self.recurs(cells, row))
            && cells().all(|(cells, label)| is_box(cells) || !is_number(label) && !self.recurs(cells, row))
    }

    /// Whether a row of new labels is more than a rare case.
    fn is_unlike_cases(&self, row: usize) -> bool {
        let (below, cells) = (self.below(row), || self.sheet.filled(row));
        let is_wordy = |(cells, label): &(&Cells, &str)| {
            label.len() >= 12 && below.clone().all(|other| cells.label(other).len() * 2 <= label.len())
        };
        let over_numbers =
            |(cells, label): &(&Cells, &str)| !label::marks_missing(label) && self.numbers_below(cells, row);
        let varies = |cells: &Cells| cells.codes[below.clone()].windows(2).any(|pair| pair[0] != pair[1]);
        let surprises = cells().filter(|(cells, _)| self.repeats_below(cells, row) && varies(cells)).count();
        let misfits = cells().filter(|cell| is_wordy(cell) || over_numbers(cell)).count();
        below.len() > 1
            && (misfits * 2 > self.sheet.rows[row].filled
                || misfits > 0 && surprises > 1
                || surprises > 2
                || surprises == 2 && below.len() >= 12)
    }

    fn is_comment(&self, row: usize) -> bool {
        let label = self.sheet.first_label(row);
        // A lone # heads a column of row numbers.
        label.starts_with('#')
            && !label::marks_missing(label)
            && (label != "#" || self.sheet.rows[row].filled == 1)
    }

    /// A code fence, a rule, or Excel's `sep=` line.
    fn is_markup(&self, row: usize) -> bool {
        let label = self.sheet.first_label(row);
        let is_rule = |label: &str| {
            label.len() > 2 && label.contains("--") && label.chars().all(|mark| "-=:+| ".contains(mark))
        };
        label.starts_with("```")
            || (row == 0 && label.starts_with("sep="))
            || (self.sheet.filled(row).all(|(_, label)| is_rule(label)) && (row < 3 || label.len() > 3))
    }

    fn is_title(&self, row: usize) -> bool {
        let Some(next) = self.sheet.rows.get(row + 1) else { return false };
        let this = self.sheet.rows[row];
        // pandas heads its index and one column with ",x".
        let heads_index = this.extent == 2 && next.extent == 2 && self.typical == 2 && !next.after_gap;
        let above_lone_name = || {
            next.after_gap
                && self.below(row).len() > 2
                && !self.sheet.rows[row + 2].after_gap
                && self.surprises(row + 1).is_some()
                && !self.is_like_a_case(row)
        };
        let alone = if self.typical > 1 {
            !heads_index
        } else {
            self.is_comment(row) || row == 0 && above_lone_name()
        };
        self.is_markup(row) || (this.filled == 1 && alone)
    }

    fn below_titles(&self) -> usize {
        (0..self.sheet.rows.len().min(TITLE_ROWS)).find(|&row| !self.is_title(row)).unwrap_or(0)
    }

    /// The table's first row: its header, if it has one.
    fn top(&self) -> usize {
        let (rows, first) = (&self.sheet.rows, self.below_titles());
        let heads_table = |candidate: usize| {
            let row = rows[candidate];
            let fits = |next: &&Row| {
                row.filled >= self.typical && (!self.sheet.can_be_ragged || next.fields >= row.extent)
            };
            let Some(next) = rows.get(candidate + 1).filter(fits) else {
                return false;
            };
            let Some(surprises) = self.surprises(candidate) else { return false };
            let set_apart = row.after_gap && !next.after_gap;
            let comes_again = |above: usize| {
                self.sheet.filled(above).any(|(cells, label)| {
                    !is_number(label) && cells.codes[self.below(candidate)].contains(&cells.codes[above])
                })
            };
            (first..candidate).all(|above| {
                let filled = rows[above].filled;
                let lacks_only_corner = filled + 1 == rows[above].extent
                    && filled + 1 == row.filled
                    && self.sheet.columns[0].codes[above] == EMPTY;
                self.is_title(above)
                    || (self.is_comment(above) && (surprises > 0 || filled < row.filled))
                    || (set_apart
                        && !comes_again(above)
                        && (filled < row.filled || surprises >= row.filled.min(2)))
                    || (filled < row.filled
                        && !lacks_only_corner
                        && (surprises > 1 || filled * 2 <= row.filled))
            })
        };
        let top =
            (first + 1..rows.len().min(first + TITLE_ROWS)).find(|&row| heads_table(row)).unwrap_or(first);
        // One name straight above cases is a header that is too short, not a title.
        let is_short_header = |above: usize| !self.is_markup(above) && !self.is_comment(above);
        match top.checked_sub(1) {
            Some(above) if !rows[top].after_gap && is_short_header(above) && self.is_like_a_case(top) => {
                above
            }
            _ => top,
        }
    }

    /// As in R: the header is one name short, and the first column tells the rows apart.
    fn lacks_name_for_row_names(&self, header: usize) -> bool {
        let (rows, columns) = (&self.sheet.rows, &self.sheet.columns);
        let longer: Vec<_> =
            self.below(header).filter(|&row| rows[row].fields == rows[header].fields + 1).collect();
        let names: FxHashSet<_> = longer.iter().map(|&row| columns[0].codes[row]).collect();
        let has_numbers = |cells: &Cells| longer.iter().all(|&row| is_number(cells.label(row)));
        self.sheet.can_be_ragged
            && longer.len() > 1
            && longer[0] == header + 1
            && longer.len() * 4 >= self.below(header).len() * 3
            && rows[header + 1].extent > rows[header].extent
            && names.len() == longer.len()
            // Two words differ by chance, and ids under their own name mean that another name is missing.
            && (longer.len() > 2 || has_numbers(&columns[0]) || columns[1..].iter().all(has_numbers))
            && (columns[0].label(header).is_empty() || !propose::is_named_id(columns[0].label(header)) || has_numbers(&columns[1]))
    }

    /// Whether the row under the header is a rule, units or the questions' texts.
    fn is_subheading(&self, row: usize) -> bool {
        let is_bracketed = |label: &str| label.starts_with(['(', '[', '（']) && !label.contains(',');
        let is_unit = |(cells, label): (&Cells, &str)| {
            let over_numbers = !label::marks_missing(label) && self.numbers_below(cells, row);
            label == "-"
                || is_bracketed(label)
                || (over_numbers && !label.contains(|digit: char| digit.is_ascii_digit()))
        };
        let letters: usize = self.sheet.filled(row).map(|(_, label)| label.len()).sum();
        let are_sentences = self.below(row).len() >= 20 && letters > 20 * self.sheet.rows[row].filled;
        self.is_markup(row)
            || self.surprises(row).is_some_and(|surprises| {
                let units = self.typical > 1
                    && self.sheet.filled(row).any(|(cells, _)| self.numbers_below(cells, row))
                    && self.below(row).len() > 2
                    && self.sheet.filled(row).all(is_unit);
                (units && surprises > 0) || (are_sentences && surprises > 2)
            })
    }

    /// Where the rows begin that sum up the others: a total or a mean, and any further statistics.
    fn summary_from(&self, body: Range<usize>) -> usize {
        let mut from = body.end;
        for row in body.clone().rev().take(SUMMARY_ROWS) {
            let (cases, fractions) = (body.start..row, self.new_fractions(body.start..row));
            let is_statistic =
                || self.has_own_label(cases.clone()) && (fractions > 1 || self.is_mean(cases.clone()));
            if self.is_total(cases.clone()) || fractions > 0 && is_statistic() {
                from = row;
            } else if fractions == 0 {
                break;
            }
        }
        from
    }

    /// In how many columns the row that follows `cases` has a fraction below whole numbers.
    fn new_fractions(&self, cases: Range<usize>) -> usize {
        let is_fraction = |label: &str| {
            Mark::Point
                .read(label)
                .or_else(|| Mark::Comma.read(label))
                .is_some_and(|number| number.fract() != 0.0)
        };
        let sample = cases.start..cases.end.saturating_sub(SUMMARY_ROWS - 1).min(cases.start + SAMPLE_ROWS);
        let is_new = |&(cells, label): &(&Cells, &str)| {
            is_fraction(label) && !sample.clone().any(|case| is_fraction(cells.label(case)))
        };
        if sample.len() > 4 { self.sheet.filled(cases.end).filter(is_new).count() } else { 0 }
    }

    /// Whether the row that follows `cases` starts with no number, and as none of them does.
    fn has_own_label(&self, cases: Range<usize>) -> bool {
        let (first, row) = (&self.sheet.columns[0], cases.end);
        !is_number(first.label(row)) && !first.codes[cases].contains(&first.codes[row])
    }

    /// Whether the numbers of the row that follows `cases` are their means.
    fn is_mean(&self, cases: Range<usize>) -> bool {
        let row = cases.end;
        let is_mean = |(cells, label): (&Cells, &str)| {
            let numbers = || cases.clone().filter_map(|case| Mark::Point.read(cells.label(case)));
            rounds_to(numbers().sum::<f64>() / numbers().count() as f64, label)
        };
        self.sheet.filled(row).filter(|(_, label)| is_number(label)).all(is_mean)
    }

    /// Whether the row that follows `cases` sums them.
    fn is_total(&self, cases: Range<usize>) -> bool {
        let row = cases.end;
        let Some((cells, word)) = self.sheet.filled(row).next() else { return false };
        if !is_total_word(word) || cells.codes[cases.clone()].contains(&cells.codes[row]) {
            return false;
        }
        let sums = |(cells, label): (&Cells, &str)| {
            [Mark::Point, Mark::Comma].into_iter().any(|mark| {
                let sum = || cases.clone().filter_map(|case| mark.read(cells.label(case))).sum::<f64>();
                mark.read(label).is_some_and(|total| (total - sum()).abs() <= 1e-6 * total.abs())
            })
        };
        self.sheet.rows[row].filled < self.typical || self.sheet.filled(row).any(sums)
    }

    /// Where the notes under the table begin.
    fn notes_from(&self, first: usize) -> usize {
        let rows = &self.sheet.rows;
        let is_lone_text = |row: usize| {
            let is_new = |(cells, _): (&Cells, &str)| !cells.codes[first..row].contains(&cells.codes[row]);
            let lone = rows[row].filled == 1 && self.typical > 1 && !is_number(self.sheet.first_label(row));
            self.is_markup(row) || (lone && self.sheet.filled(row).all(is_new))
        };
        let opens_notes = |&row: &usize| {
            let text = self.sheet.first_label(row).to_lowercase();
            rows[row].after_gap
                || self.is_markup(row)
                || self.is_comment(row)
                || NOTES.iter().any(|opening| text.starts_with(opening))
        };
        let last_rows = (first + 1..rows.len()).rev().take(TITLE_ROWS);
        last_rows.take_while(|&row| is_lone_text(row)).filter(opens_notes).last().unwrap_or(rows.len())
    }
}
