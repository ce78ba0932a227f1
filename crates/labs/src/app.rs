//! The whole state of the site, and the one function that changes it.

use crate::coin::{self, CoinLab};
use crate::link::{self, Cause, Keyword, Problem, Reader, Writer};
use crate::network::{self, NetworkLab};
use crate::number::Bounds;
use crate::{keywords, lesson, quiz};

keywords! {
    #[derive(Default)]
    pub enum Page {
        #[default]
        Coin = "coin",
        Network = "network",
        Lessons = "lessons",
        Challenges = "challenges",
        Practice = "practice",
    }
}

impl Page {
    pub fn is_lab(self) -> bool {
        matches!(self, Self::Coin | Self::Network)
    }
}

pub use crate::language::Language;

keywords! {
    pub enum View {
        Projector = "projector",
        Embed = "embed",
    }
}

/// The parameters that the site reads before it hands a link to a lab.
pub const SITE_PARAMETERS: [&str; 6] = ["lang", "view", "v", "challenge", "guess", "look"];

#[derive(Clone, Default)]
pub struct App {
    pub page: Page,
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub view: Option<View>,
    pub coin: CoinLab,
    pub network: NetworkLab,
    pub lesson: lesson::State,
    pub quiz: quiz::State,
}

#[derive(Clone)]
pub enum Action {
    /// Opens a fragment, as loading the page with it does.
    Load(String),
    /// As `Load`, for a link that the site offers: the projector or embedded view stays.
    Open(String),
    /// As `Load`, for a history entry that the learner returns to.
    Return(String),
    Go(Page),
    SetLanguage(Language),
    SetView(Option<View>),
    /// Keeps the next change from joining the last undo step.
    EndGesture,
    Coin(coin::Action),
    Network(network::Action),
    Lesson(lesson::Action),
    Quiz(quiz::Action),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    Link(Vec<Problem>),
    Coin(coin::Error),
    Network(network::Error),
}

/// `From` for each nesting, so that a view can dispatch the innermost action.
#[macro_export]
macro_rules! nest {
    ($outer:ty: $($inner:ty => $wrap:expr),+ $(,)?) => {
        $(impl From<$inner> for $outer {
            fn from(inner: $inner) -> Self {
                $wrap(inner.into())
            }
        })+
    };
}

nest!(Action: coin::Action => Action::Coin, network::Action => Action::Network, lesson::Action => Action::Lesson, quiz::Action => Action::Quiz);
nest!(Error: coin::Error => Error::Coin, network::Error => Error::Network);

impl<E: Into<Error>> From<E> for Cause {
    fn from(error: E) -> Self {
        Self::Refused(Box::new(error.into()))
    }
}

impl App {
    /// A refused action changes nothing. A link with problems applies as far as it can.
    pub fn update(&mut self, action: Action) -> Result<(), Error> {
        match action {
            Action::Load(fragment) => return self.load(&fragment),
            Action::Open(fragment) => {
                let view = self.view;
                let outcome = self.load(&fragment);
                self.view = view;
                return outcome;
            }
            Action::Return(fragment) => {
                let lab = (self.page == Page::Coin).then(|| self.coin.clone());
                let outcome = self.load(&fragment);
                // A lesson works on the lab's numbers, which are newer than those in its address.
                if let Some(lab) = lab.filter(|_| self.page == Page::Lessons) {
                    self.coin = lab;
                }
                return outcome;
            }
            Action::Go(Page::Lessons) if self.page == Page::Lessons => self.lesson = lesson::State::default(),
            Action::Go(page) => self.page = page,
            Action::SetLanguage(language) => self.language = Some(language),
            Action::SetView(view) => self.view = view,
            Action::EndGesture => {
                self.coin.end_gesture();
                self.network.end_gesture();
            }
            Action::Coin(action) => self.coin.update(action)?,
            Action::Network(action) => {
                // A column or a family's row may have been sent to the coin.
                if matches!(action, network::Action::Own(network::own::Action::Forget)) {
                    self.coin = CoinLab::default();
                }
                self.network.update(action)?;
            }
            Action::Lesson(action) => lesson::update(self, action),
            Action::Quiz(action) => quiz::update(self, action),
        }
        Ok(())
    }

    /// The open panel's word in a link.
    pub fn open_panel(&self) -> Option<&'static str> {
        match self.page {
            Page::Coin => self.coin.settings.panel.map(Keyword::keyword),
            Page::Network => self.network.panel.map(Keyword::keyword),
            _ => None,
        }
    }

    /// Makes the present the start, with nothing to undo.
    pub fn forget_history(&mut self) {
        self.coin.forget_history();
        self.network.forget_history();
    }

    fn load(&mut self, fragment: &str) -> Result<(), Error> {
        self.quiz.leave_lab();
        let unpacked = link::unpack(fragment);
        let mut reader = Reader::new(unpacked.as_deref().unwrap_or(fragment));
        self.language = reader.keyword("lang").or(self.language);
        self.view = reader.keyword("view");
        let version = reader.number("v", Bounds::whole(1.0, 1e6)).unwrap_or(1.0);
        let has_place = reader.path().len() > 1;
        match reader.path().first().map_or(Some(Page::Coin), |name| Page::from_keyword(name)) {
            _ if version > f64::from(link::VERSION) => {
                reader.reject("v", &version.to_string(), Cause::NewerVersion);
                reader.skip_rest();
            }
            Some(page) if !(has_place && page.is_lab()) => {
                self.page = page;
                if let Err(problem) = unpacked {
                    return Err(Error::Link(vec![problem]));
                }
                if page.is_lab() {
                    quiz::read_notice(self, &mut reader);
                }
                match page {
                    Page::Coin => self.coin.read(&mut reader),
                    Page::Network => self.network.read(&mut reader),
                    Page::Lessons => lesson::read(self, &mut reader),
                    Page::Challenges | Page::Practice => quiz::read(self, &mut reader),
                }
            }
            _ => {
                reader.reject_path();
                reader.skip_rest();
            }
        }
        let problems = reader.finish();
        if problems.is_empty() { Ok(()) } else { Err(Error::Link(problems)) }
    }

    /// The fragment of the page that is open. It may pass `link::MAX_LENGTH`.
    pub fn link(&self) -> String {
        let mut writer = self.write(self.page, self.view);
        quiz::write_notice(self, &mut writer);
        writer.finish()
    }

    /// The open page's link for someone else, who gets a challenge's question and not the answer.
    pub fn shared_link(&self, view: Option<View>) -> String {
        Self { quiz: self.quiz.unanswered(), ..self.clone() }.link_to(self.page, view)
    }

    /// A lab's link leaves out the learner's prediction in a challenge.
    pub fn link_to(&self, page: Page, view: Option<View>) -> String {
        self.write(page, view).finish()
    }

    fn write(&self, page: Page, view: Option<View>) -> Writer {
        let mut writer = Writer::default();
        writer.segment(page.keyword());
        match page {
            Page::Coin => self.coin.write(&mut writer),
            Page::Network => self.network.write(&mut writer),
            Page::Lessons => lesson::write(self, &mut writer),
            Page::Challenges | Page::Practice => quiz::write(self, page, &mut writer),
        }
        if let Some(language) = self.language {
            writer.keyword("lang", language);
        }
        if let Some(view) = view {
            writer.keyword("view", view);
        }
        writer
    }
}
