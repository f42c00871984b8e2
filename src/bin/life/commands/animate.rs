//! `life animate`: plays one seed, with no menu.

use std::path::Path;

use life::Run;

use crate::args::Animate;
use crate::error::Error;
use crate::ui::editor::Editor;
use crate::ui::player::{self, Length, Pace, Player, Setup};
use crate::ui::terminal;
use crate::ui::view::picture::Camera;
use crate::ui::view::{Look, Style};

const USUAL_DELAY_MS: u32 = 1000;

pub fn run(options: &Animate) -> Result<(), Error> {
    let limit = options.generations.or((!options.endless).then_some(Run::LIMIT));
    let stop_on = (!options.endless).then_some(options.playing.stop_on);
    let seed = super::load_seed(
        &options.source.seed,
        options.source.placement,
        limit.unwrap_or(u64::MAX),
    )?;
    let look = match (options.playing.style(), seed.format.grid_characters()) {
        (None, Some((live, dead))) => Look::letters(live, dead),
        (style, _) => Look::of(style.unwrap_or(Style::Classic)),
    };
    let mut editor = Editor::new(Path::new("."), seed.universe.edges(), seed.universe.rules())?;
    let mut player = Player::new(Setup {
        name: seed.name.clone(),
        seed: seed.universe,
        length: Length::ByStopRules { stop_on, limit },
        look: terminal::fitted(look),
        boundless: seed.boundless,
        pace: Pace::new(options.delay, USUAL_DELAY_MS),
        starts_paused: options.playing.starts_paused(),
        is_in_menu: false,
        remark: Setup::remark_of(&seed.remarks),
        camera: Camera::default(),
        undrawn: None,
    });
    player::play(&mut player, None, &mut editor)?;
    // The warnings were printed before the run, but its first frame cleared the screen.
    if terminal::can_draw() && console::user_attended_stderr() {
        seed.remarks.iter().for_each(terminal::tell);
    }
    player.outgrown().map_or(Ok(()), |cause| Err(Error::Outgrown(seed.name, cause.clone())))
}
