//! Numbers, units, dates and durations: read as programs store them, written as people do.
//!
//! ```
//! use sentplan_english::value::{Convention, Date, Numeral, Unit};
//!
//! let date = Date::parse("1952-03-11T00:00:00Z").unwrap();
//! assert_eq!(date.write(Convention::British), "11 March 1952");
//! assert_eq!(date.write(Convention::American), "March 11, 1952");
//!
//! let [amount, unit] = ["1.2E3", "squareMetres"];
//! let (amount, unit) = (Numeral::parse(amount).unwrap(), Unit::parse(unit).unwrap());
//! assert_eq!(unit.write(&amount, Convention::American), "1,200 square meters");
//! ```

mod convention;
mod date;
mod duration;
mod numeral;
mod unit;

pub use convention::Convention;
pub use date::Date;
pub use duration::write_duration;
pub use numeral::Numeral;
pub use unit::{Dimension, Unit};
