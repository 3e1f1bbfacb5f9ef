//! Reads the values of a column, as the program that wrote the table spells them.

use super::literal;
use super::notation::{self, DateOrder};
use super::term::Term;
use crate::Value;
use crate::read::settings::DecimalMark;
use crate::record::Data;
use crate::resource::iri;

/// How pandas, databases and spreadsheets write that there is no value.
const MISSING: [&str; 18] = [
    "", "[]", "nan", "NaN", "NaT", "<NA>", "null", "NULL", "\\N", "n/a", "N/A", "#N/A", "#NULL!",
    "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!",
];

/// R's missing value. Among words, it may be Namibia.
const NOT_AVAILABLE: &str = "NA";

/// The cells of a column that hold something.
pub(super) fn values<'a>(cells: &[&'a str]) -> impl Iterator<Item = &'a str> + Clone {
    cells.iter().copied().filter(|cell| !MISSING.contains(cell) && *cell != NOT_AVAILABLE)
}

/// How the cells of one column are spelled.
#[derive(Clone, Default)]
pub(super) struct Cells {
    /// `None` unless all are numbers.
    decimal_mark: Option<DecimalMark>,
    date_order: Option<DateOrder>,
    /// pandas writes whole numbers as `4.0` if one of them is missing.
    are_whole: bool,
    pub(super) unit: Option<String>,
    /// Neo4j puts semicolons between the members.
    pub(super) are_lists: bool,
    /// Whether an IRI stands for a name, and is no address.
    pub(super) are_resources: bool,
}

impl Cells {
    /// `mark` serves unless the cells show the other one.
    pub(super) fn of(cells: &[&str], mark: DecimalMark) -> Self {
        let mark = notation::decimal_mark(values(cells)).unwrap_or(mark);
        let numbers: Option<Vec<_>> =
            values(cells).map(|cell| notation::number(cell, mark)).collect();
        let numbers = numbers.filter(|numbers| !numbers.is_empty());
        Self {
            decimal_mark: numbers.is_some().then_some(mark),
            date_order: DateOrder::of(values(cells)),
            are_whole: numbers
                .is_some_and(|numbers| numbers.iter().all(|number| number.ends_with(".0"))),
            ..Self::default()
        }
    }

    pub(super) fn number(&self, cell: &str) -> Option<String> {
        let number = notation::number(cell, self.decimal_mark?)?;
        Some(number.strip_suffix(".0").filter(|_| self.are_whole).unwrap_or(&number).into())
    }

    pub(super) fn value(&self, cell: &str) -> Data {
        if MISSING.contains(&cell) || self.decimal_mark.is_some() && cell == NOT_AVAILABLE {
            return Data::Missing;
        }
        if let Some(data) = literal::parse(cell) {
            return data;
        }
        if self.are_lists {
            return Data::List(cell.split(';').map(Data::text).collect());
        }
        let date = || self.date_order?.date(cell);
        match (self.number(cell), &self.unit, Term::of(cell)) {
            (Some(number), Some(unit), _) => Data::Value(Value::quantity(number, unit)),
            (Some(number), None, _) => Data::text(&number),
            (None, Some(unit), _) => Data::text(&format!("{cell} {unit}")),
            (.., Term::Resource(id)) => match iri::as_address(id) {
                None if self.are_resources => Data::text(&iri::local_name(id)),
                address => Data::text(address.unwrap_or(id)),
            },
            (.., Term::Literal { value, .. }) => Data::Value(date().map_or(value, Value::from)),
        }
    }
}
