//! What the learner sees before accepting a table.

use crate::{Role, Separator};
use bayes::Dataset;
use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    /// Empty for a text file.
    pub sheets: Vec<String>,
    pub sheet: usize,
    pub separator: Option<Separator>,
    /// The first lines, as they were read.
    pub excerpt: Vec<Line>,
    pub header: Option<u32>,
    /// The file's format says where its header is.
    pub header_is_fixed: bool,
    /// Rows of the table that a workbook hides.
    pub hidden_rows: usize,
    /// Whether the file is read as a cross table, if it can be.
    pub unfolded: Option<bool>,
    /// The labels of a cross table's totals and remarks, which are left out.
    pub margins: Vec<String>,
    /// The labels of rows whose counts add up other rows.
    pub totals: Vec<String>,
    /// The first few of the rows that are no cases.
    pub asides: Vec<Aside>,
    pub aside_count: usize,
    pub ragged_rows: usize,
    /// So many that leaving them out is no way out.
    pub is_mostly_ragged: bool,
    pub bad_counts: usize,
    /// Those whose role is `States` or `Bins` are the data set's variables, in its order.
    pub columns: Vec<ColumnView>,
    /// With the incomplete ones.
    pub all_cases: u64,
    pub cases: u64,
    pub problems: Vec<Problem>,
    /// Present just when there is no problem.
    pub dataset: Option<Dataset>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub number: u32,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aside {
    pub line: Line,
    pub kind: AsideKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AsideKind {
    Title,
    /// Units, or the header again.
    Heading,
    Total,
    Note,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ColumnView {
    pub column: usize,
    pub name: String,
    pub role: Role,
    /// Why the column starts out unused, if it does.
    pub reason: Option<Reason>,
    pub numeric: bool,
    /// From its least number to its greatest.
    pub range: Range<f64>,
    pub cuts: Vec<f64>,
    /// The first few.
    pub states: Vec<StateView>,
    pub state_count: usize,
    pub markers: Vec<Marker>,
    /// A variable's labels that could be marked as missing. Of very many numbers, the outermost.
    pub labels: Vec<String>,
    pub has_look_alikes: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StateView {
    pub label: String,
    pub cases: u64,
    /// With the incomplete ones.
    pub all_cases: u64,
}

/// One way in which a column marks a missing value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marker {
    pub text: String,
    pub rows: u64,
    pub is_state: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    Id,
    Measurement,
    /// Percentages of the counts.
    Share,
    FreeText,
    TooManyStates,
    MostlyMissing,
    Empty,
}

/// What holds an import back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Problem {
    Empty,
    OtherFormat(Format),
    DamagedWorkbook,
    NotInEncoding {
        line: u32,
        encoding: String,
    },
    UnclosedQuote {
        line: u32,
    },
    BadArff {
        line: u32,
    },
    /// A value that its ARFF attribute does not declare.
    Undeclared {
        name: String,
        line: u32,
        text: String,
    },
    /// Are the rows that a workbook hides cases?
    HiddenRows,
    /// Is this line the header, or a case?
    NamesOrCase(Line),
    /// Do these lines belong to the header? It would then have `rows` more.
    MoreHeader {
        lines: Vec<Line>,
        rows: usize,
    },
    /// Is this a cross table of so many cases, under these first few headings?
    CrossTable {
        headings: Vec<String>,
        cases: u64,
    },
    /// Does this column count cases, so many in all, or is each row one case?
    PerhapsCounts {
        column: usize,
        name: String,
        cases: u64,
        rows: u64,
    },
    /// Are the rows with the labels in `Preview::totals` totals, and no cases?
    PerhapsTotals,
    /// Do the empty cells of these columns repeat the label above?
    Outline {
        columns: Vec<usize>,
    },
    /// Does this label mark a missing value?
    OddLabel {
        label: String,
        columns: Vec<usize>,
        cells: u64,
    },
    /// Are these labels, the first few with a unit, numbers like the others?
    Units {
        column: usize,
        name: String,
        labels: Vec<String>,
    },
    /// The first ragged row.
    Ragged {
        line: u32,
        fields: usize,
        expected: usize,
    },
    DuplicateName {
        name: String,
        line: Option<u32>,
        columns: Vec<usize>,
    },
    LookAlikes {
        column: usize,
        name: String,
        groups: Vec<Vec<String>>,
    },
    /// The first cell of the count column that is no whole number of cases.
    BadCount {
        column: usize,
        name: String,
        line: u32,
        text: String,
    },
    NoUsableColumn,
    NoCompleteRow,
    TooManyStates {
        name: String,
        states: usize,
    },
    Past(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Bytes,
    Rows,
    Columns,
    Cells,
    Cases,
    Variables,
}

/// Files that are brought by mistake, or that must be saved another way first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// Also an xlsx file under a password, which has the same wrapper.
    Xls,
    Zip,
    Ods,
    Gzip,
    Pdf,
    Image,
    Spss,
    Parquet,
    Bif,
    Xml,
    Json,
}

impl Format {
    pub fn name(self) -> &'static str {
        match self {
            Self::Xls => "xls",
            Self::Zip => "zip",
            Self::Ods => "ods",
            Self::Gzip => "gzip",
            Self::Pdf => "PDF",
            Self::Image => "PNG/JPEG",
            Self::Spss => "SPSS",
            Self::Parquet => "Parquet",
            Self::Bif => "BIF",
            Self::Xml => "XML/HTML/XMLBIF",
            Self::Json => "JSON",
        }
    }

    pub(crate) fn of(bytes: &[u8]) -> Option<Self> {
        const SIGNATURES: [(&[u8], Format); 7] = [
            (b"\xD0\xCF\x11\xE0", Format::Xls),
            (b"\x1F\x8B", Format::Gzip),
            (b"%PDF-", Format::Pdf),
            (b"\x89PNG", Format::Image),
            (b"\xFF\xD8\xFF", Format::Image),
            (b"$FL2", Format::Spss),
            (b"PAR1\x15", Format::Parquet),
        ];
        SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)).map(|&(_, format)| format)
    }

    pub(crate) fn of_text(start: &str) -> Option<Self> {
        let start = start.trim_start().to_ascii_lowercase();
        let has_line = |opening: &str| start.lines().any(|line| line.trim_start().starts_with(opening));
        let packed: String = start.split_whitespace().take(3).collect();
        if has_line("variable ") && start.contains("type discrete") {
            Some(Self::Bif)
        } else if ["<?xml", "<!doctype", "<html", "<bif", "<table"].iter().any(|tag| start.starts_with(tag)) {
            Some(Self::Xml)
        } else {
            ["{\"", "[{", "[["].iter().any(|opening| packed.starts_with(opening)).then_some(Self::Json)
        }
    }
}
