//! Parses the value of `--columns`.

use std::error::Error;
use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;
use std::str::FromStr;

/// One, three or nine distinct columns, in the order of the board's rows or cells.
#[derive(Clone)]
pub enum Columns {
    /// Field indices, from 0.
    Indices(Vec<usize>),
    /// Header names, in lower case.
    Names(Vec<String>),
}

#[derive(Debug)]
pub enum ColumnsError {
    EmptyItem,
    InvalidRange,
    NumbersAndNames,
    Duplicate,
    ColumnCount(usize),
}

impl FromStr for Columns {
    type Err = ColumnsError;

    fn from_str(list: &str) -> Result<Self, ColumnsError> {
        let items: Vec<&str> = list.split(',').map(str::trim).collect();
        if items.contains(&"") {
            return Err(ColumnsError::EmptyItem);
        }
        let is_numeric = |item: &&str| item.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'-'));
        if items.iter().all(is_numeric) {
            let ranges: Vec<_> = items
                .into_iter()
                .map(parse_range)
                .collect::<Result<_, _>>()?;
            // A range may be too long to collect.
            let lengths = ranges.iter().map(|range| range.end() - range.start() + 1);
            check_count(lengths.fold(0, usize::saturating_add))?;
            let indices: Vec<usize> = ranges.into_iter().flatten().collect();
            check_distinct(&indices)?;
            Ok(Self::Indices(indices))
        } else if items.iter().any(is_numeric) {
            Err(ColumnsError::NumbersAndNames)
        } else {
            let names: Vec<String> = items.into_iter().map(str::to_lowercase).collect();
            check_count(names.len())?;
            check_distinct(&names)?;
            Ok(Self::Names(names))
        }
    }
}

/// Converts column numbers, such as `4` or `2-4`, to indices.
fn parse_range(item: &str) -> Result<RangeInclusive<usize>, ColumnsError> {
    let (first, last) = item.split_once('-').unwrap_or((item, item));
    match (first.parse::<usize>(), last.parse()) {
        (Ok(first @ 1..), Ok(last)) if first <= last => Ok(first - 1..=last - 1),
        _ => Err(ColumnsError::InvalidRange),
    }
}

fn check_count(column_count: usize) -> Result<(), ColumnsError> {
    match column_count {
        1 | 3 | 9 => Ok(()),
        _ => Err(ColumnsError::ColumnCount(column_count)),
    }
}

fn check_distinct<T: PartialEq>(columns: &[T]) -> Result<(), ColumnsError> {
    if (1..columns.len()).any(|index| columns[..index].contains(&columns[index])) {
        return Err(ColumnsError::Duplicate);
    }
    Ok(())
}

impl Display for ColumnsError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::EmptyItem => f.write_str("the list has an empty item"),
            Self::InvalidRange => {
                f.write_str("column numbers start at 1, and a range must ascend, as in 1-9")
            }
            Self::NumbersAndNames => f.write_str("give column numbers or header names, not both"),
            Self::Duplicate => f.write_str("the list selects a column twice"),
            Self::ColumnCount(count) => write!(
                f,
                "the list selects {count} columns; select 1 (a board), 3 (rows) or 9 (cells)"
            ),
        }
    }
}

impl Error for ColumnsError {}
