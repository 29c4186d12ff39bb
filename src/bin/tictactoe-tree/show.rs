//! `tictactoe-tree show`.

use std::io::{self, Write};

use clap::ValueEnum;
use serde::Serialize;
use tictactoe_tree::{Board, Counts, Player, Solution};

use crate::batch::write_json_line;
use crate::error::CliError;
use crate::input::Input;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Show {
    #[command(flatten)]
    pub input: Input,
    /// How to write the report; with --batch, json
    #[arg(long, value_enum, default_value_t = Format::Text, default_value_if("batch", "true", "json"))]
    format: Format,
}

const EXAMPLES: &str = "\
A best move is the fastest win, the slowest loss, or any move that keeps a draw.
\"X wins in 3 moves\" counts the moves of both players.

Examples:
  tictactoe-tree show X../.O./..X
  tictactoe-tree show XOX OOX X.. --format json
  tictactoe-tree show --batch < boards.txt
  tictactoe-tree show --batch --columns 1-9 --header < endgame.csv";

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

/// The response of `show`. The fields are those of the JSON format.
#[derive(Serialize)]
struct Report {
    board: Board,
    turn: Option<Player>,
    counts: Counts,
    solution: Solution,
    moves: Vec<Move>,
}

/// A legal move, and the result of playing it.
#[derive(Serialize)]
struct Move {
    cell: u8,
    best: bool,
    counts: Counts,
    solution: Solution,
}

impl Show {
    pub fn writes_json(&self) -> bool {
        matches!(self.format, Format::Json)
    }

    pub fn run(&self, output: &mut impl Write) -> Result<(), CliError> {
        // Formatting a response takes far longer than copying it, so each board is formatted once.
        let mut responses = vec![Vec::new(); Board::COUNT];
        self.input.for_each_board(output, |board, output| {
            let response = &mut responses[usize::from(board.index())];
            if response.is_empty() {
                let report = Report::new(board);
                match self.format {
                    Format::Text => report.write_text(response)?,
                    Format::Json => write_json_line(&report, response)?,
                }
                response.shrink_to_fit();
            }
            output.write_all(response)
        })
    }
}

impl Report {
    fn new(board: Board) -> Self {
        let moves = board.moves().filter_map(|cell| {
            let next_board = board.play(cell).ok()?;
            Some(Move {
                cell,
                best: board.best_moves().contains(&cell),
                counts: next_board.counts(),
                solution: next_board.solve(),
            })
        });
        Self {
            board,
            turn: board.turn(),
            counts: board.counts(),
            solution: board.solve(),
            moves: moves.collect(),
        }
    }

    fn write_text(&self, output: &mut impl Write) -> io::Result<()> {
        let Some(player) = self.turn else {
            writeln!(
                output,
                "{:#}\n\nThe game is over: {}.\n",
                self.board, self.solution.outcome
            )?;
            return self.write_table(output);
        };
        for (line_index, text) in format!("{:#}", self.board).lines().enumerate() {
            let legend = if line_index % 2 == 0 {
                self.format_legend_row(line_index as u8 / 2)
            } else {
                text.to_owned()
            };
            writeln!(output, "{text:16}{}", legend.trim_end())?;
        }
        let best_moves = self.moves.iter().filter(|legal_move| legal_move.best);
        let best_cells: Vec<String> = best_moves
            .map(|legal_move| legal_move.cell.to_string())
            .collect();
        writeln!(
            output,
            "\n{player} to move. Best: {}.\n",
            best_cells.join(", ")
        )?;
        self.write_table(output)
    }

    /// Formats one row of the grid of legal moves, with the best ones in brackets.
    fn format_legend_row(&self, row: u8) -> String {
        let format_cell = |cell| match self.moves.iter().find(|legal_move| legal_move.cell == cell)
        {
            Some(legal_move) => legal_move.format_label(),
            None => "   ".to_owned(),
        };
        [0, 1, 2]
            .map(|column| format_cell(3 * row + column))
            .join("|")
    }

    fn write_table(&self, output: &mut impl Write) -> io::Result<()> {
        writeln!(output, "move   games  X wins  O wins   draws  perfect play")?;
        writeln!(
            output,
            "now {}",
            format_statistics(self.counts, self.solution)
        )?;
        for legal_move in &self.moves {
            let suffix = if legal_move.best { "  <- best" } else { "" };
            writeln!(
                output,
                "{} {}{suffix}",
                legal_move.format_label(),
                format_statistics(legal_move.counts, legal_move.solution)
            )?;
        }
        Ok(())
    }
}

impl Move {
    fn format_label(&self) -> String {
        if self.best {
            format!("[{}]", self.cell)
        } else {
            format!(" {} ", self.cell)
        }
    }
}

fn format_statistics(counts: Counts, solution: Solution) -> String {
    let Counts {
        x_wins,
        o_wins,
        draws,
    } = counts;
    let game_count = counts.total();
    format!("{game_count:8}{x_wins:8}{o_wins:8}{draws:8}  {solution}")
}
