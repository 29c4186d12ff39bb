//! Stage 5: collects the classified lines. It rejects nothing.

mod annotations;
mod rows;

pub use self::annotations::Annotations;
pub use self::rows::{Row, RowBuffer};
use super::classifier::annotation::{Annotation, Side};
use super::classifier::{LineClassifier, LineKind};
use super::lexer::{LineLocation, LogicalLine, LogicalLines, Scanner};

/// The number of lines of one kind, and the first of them.
#[derive(Default)]
pub struct Occurrences {
    pub count: usize,
    pub first: Option<LineLocation>,
}

impl Occurrences {
    fn add(&mut self, location: LineLocation) {
        self.count += 1;
        self.first.get_or_insert(location);
    }
}

pub struct Document<'a> {
    pub text: Scanner<'a>,
    pub rows: RowBuffer,
    pub annotations: Annotations,
    /// Whether the last annotation above the rows is padded with empty fields, as in `Board,,`.
    pub has_padded_title: bool,
    /// The last [`LineKind::Heading`].
    pub heading: Option<LineLocation>,
    pub dashed_boards: Occurrences,
    pub invalid_lines: Occurrences,
    /// The first annotation that has rows both above and below it.
    pub annotation_between_rows: Option<LineLocation>,
}

impl<'a> Document<'a> {
    /// Returns an empty document. [`Self::collect_lines`] fills it.
    pub fn new(text: Scanner<'a>) -> Self {
        Self {
            text,
            rows: RowBuffer::default(),
            annotations: Annotations::default(),
            has_padded_title: false,
            heading: None,
            dashed_boards: Occurrences::default(),
            invalid_lines: Occurrences::default(),
            annotation_between_rows: None,
        }
    }

    pub fn collect_lines(&mut self) {
        let mut classifier = LineClassifier::new(self.text);
        for line in LogicalLines::new(self.text) {
            let side = if self.rows.is_margin() {
                Side::Above
            } else {
                Side::Below
            };
            self.add_line(line, &classifier.classify_line(line, side), side);
        }
    }

    fn add_line(&mut self, line: LogicalLine, kind: &LineKind, side: Side) {
        let location = line.location;
        match *kind {
            LineKind::Blank | LineKind::Ruler => {}
            LineKind::DashedBoard => self.dashed_boards.add(location),
            LineKind::Invalid => self.invalid_lines.add(location),
            LineKind::Cells(cells) => {
                self.annotation_between_rows = self.annotations.first_below_rows;
                self.rows.push(Row { cells, location });
            }
            LineKind::Heading => {
                self.heading = Some(location);
                self.add_annotation(line, side);
            }
            LineKind::Annotation => self.add_annotation(line, side),
        }
    }

    fn add_annotation(&mut self, line: LogicalLine, side: Side) {
        let annotation = Annotation::new(line, side);
        self.annotations.add(annotation, line.location, side);
        if side == Side::Above {
            // Any previous rows were the margin above a spreadsheet's title: `,,⏎Board,,`.
            self.rows.clear();
            self.has_padded_title = annotation.is_padded_title;
        }
    }
}
