//! The groups that are left, with their rows of the condensed matrix.

use super::{Float, Join, LinkageError, Method, scan};

/// The groups in order of their names. Row `i` holds the distances to the groups after `i`.
pub(super) struct Groups<'a, T> {
    pub(super) rows: Vec<&'a mut [T]>,
    /// The lowest member of each group.
    pub(super) names: Vec<usize>,
    /// What each group counts for in an [`Update`](super::update::Update).
    pub(super) weights: Vec<T>,
    weighting: Weighting,
    pub(super) joins: Vec<Join<T>>,
}

impl<'a, T: Float> Groups<'a, T> {
    pub(super) fn singletons(
        condensed: &'a mut [T],
        item_count: usize,
        weighting: Weighting,
    ) -> Self {
        Self {
            rows: split_rows(condensed, item_count),
            names: (0..item_count).collect(),
            weights: vec![T::one(); item_count],
            weighting,
            joins: Vec::with_capacity(item_count),
        }
    }

    /// Notes that the group at `low` takes in the one at `high`, whose weight becomes zero.
    #[inline]
    pub(super) fn record(&mut self, low: usize, high: usize, distance: T) {
        self.joins.push(Join { low: self.names[low], high: self.names[high], distance });
        let taken = std::mem::replace(&mut self.weights[high], T::zero());
        self.weights[low] = self.weighting.merged(self.weights[low], taken);
    }
}

/// What a group counts for when it merges.
#[derive(Clone, Copy)]
pub(super) enum Weighting {
    BySize,
    Equal,
}

impl Weighting {
    pub(super) fn of(method: Method) -> Self {
        if matches!(method, Method::Weighted | Method::Median) { Self::Equal } else { Self::BySize }
    }

    #[inline(always)]
    pub(super) fn merged<T: Float>(self, low: T, high: T) -> T {
        match self {
            Self::BySize => low + high,
            Self::Equal => low,
        }
    }
}

/// The rows of a condensed matrix, of which the last is empty.
pub(super) fn split_rows<T>(mut condensed: &mut [T], item_count: usize) -> Vec<&mut [T]> {
    let lengths = (0..item_count).rev();
    lengths.map(|length| condensed.split_off_mut(..length).unwrap_or_default()).collect()
}

/// Where the row of `item` begins in a condensed matrix.
#[inline(always)]
pub(super) fn row_start(item: usize, item_count: usize) -> usize {
    item * (2 * item_count - item - 1) / 2
}

/// What is done to the caller's distances when they are first read.
#[derive(Clone, Copy)]
pub(super) struct Intake<T> {
    item_count: usize,
    limit: T,
    squares: bool,
}

impl<T: Float> Intake<T> {
    pub(super) fn new(item_count: usize, method: Method) -> Self {
        let squares = method.works_on_squares();
        // Ward's formula multiplies a square by two sizes.
        let safe_to_square = T::max_value().sqrt() / T::from_count(2 * item_count.max(1));
        Self { item_count, limit: if squares { safe_to_square } else { T::max_value() }, squares }
    }

    /// Checks `values`, which are one or more rows from that of `item`.
    #[inline(always)]
    pub(super) fn check(self, item: usize, values: &[T]) -> Result<(), LinkageError> {
        match scan::first_beyond(values, self.limit) {
            None => Ok(()),
            Some(place) => Err(self.error(item, place, values[place])),
        }
    }

    /// As [`check`](Self::check), and squares the values if the method needs that.
    #[inline(always)]
    pub(super) fn prepare(self, item: usize, values: &mut [T]) -> Result<(), LinkageError> {
        self.check(item, values)?;
        if self.squares {
            for value in values {
                *value = *value * *value;
            }
        }
        Ok(())
    }

    /// The value that the method works on.
    #[inline(always)]
    pub(super) fn convert(self, value: T) -> T {
        if self.squares { value * value } else { value }
    }

    #[cold]
    fn error(self, mut first: usize, place: usize, value: T) -> LinkageError {
        let mut second = first + 1 + place;
        while second >= self.item_count {
            first += 1;
            second -= self.item_count - first - 1;
        }
        LinkageError::Distance { first, second, value: value.into(), limit: self.limit.into() }
    }
}
