//! The whole state of the site, and the one function that changes it.

use crate::keep::Keeper;
use crate::link::{self, Cause, NOTICE_PARAMETERS, Problem, Reader, Writer};
use crate::number::Bounds;
use crate::slot::{Message, Slot};
use crate::{Error, Language, Page, Role, State, keywords};
use std::any::Any;
use std::rc::Rc;

keywords! {
    pub enum View {
        Projector = "projector",
        Embed = "embed",
    }
}

#[derive(Clone)]
pub struct App {
    pub page: Page,
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub view: Option<View>,
    /// The lab over which the guide's notice stands.
    pub guided: Option<Page>,
    pages: Vec<Page>,
    /// One for each page.
    slots: Vec<Slot>,
}

type Change = dyn Fn(&mut App) -> Result<(), Error>;

#[derive(Clone)]
pub enum Action {
    /// Opens a fragment, as loading the page with it does.
    Load(String),
    /// As `Load`, for a link that the site offers: the projector or embedded view stays.
    Open(String),
    /// As `Load`, for a history entry that the learner returns to.
    Return(String),
    /// Hands a link's data to its lab, and goes there.
    Send(String),
    Go(Page),
    SetLanguage(Language),
    SetView(Option<View>),
    /// Keeps the next change from joining the last undo step.
    EndGesture,
    /// Takes the learner's data out of every page.
    Forget,
    /// A page's own action. It brings its code along, which so stays in that page's download.
    Change(Rc<Change>),
}

impl Action {
    pub fn change(change: impl Fn(&mut App) -> Result<(), Error> + 'static) -> Self {
        Self::Change(Rc::new(change))
    }
}

impl App {
    /// Opens on the first page. Each is asleep until `wake`.
    pub fn new(pages: Vec<Page>) -> Self {
        let slots = vec![Slot::Asleep(Vec::new()); pages.len()];
        Self { page: pages[0], language: None, view: None, guided: None, pages, slots }
    }

    /// An app of one page, awake.
    pub fn of<S: State + Default>() -> Self {
        Self { pages: Vec::new(), slots: Vec::new(), ..Self::new(vec![S::page()]) }.with::<S>()
    }

    /// With one more page, awake.
    #[must_use]
    pub fn with<S: State + Default>(mut self) -> Self {
        self.pages.push(S::page());
        self.slots.push(Slot::Awake(Rc::new(S::default())));
        self
    }

    pub fn pages(&self) -> impl Iterator<Item = Page> {
        self.pages.iter().copied()
    }

    pub fn labs(&self) -> impl Iterator<Item = Page> {
        self.pages().filter(|page| page.is_lab())
    }

    pub fn guide(&self) -> Option<Page> {
        self.pages().find(|page| page.role == Role::Guide)
    }

    pub fn page_named(&self, name: &str) -> Option<Page> {
        self.pages().find(|page| page.name.eq_ignore_ascii_case(name.trim()))
    }

    fn position(&self, page: Page) -> usize {
        self.pages().position(|known| known == page).expect("the app was made with this page")
    }

    fn state(&self, page: Page) -> Option<&dyn State> {
        self.slots[self.position(page)].state()
    }

    pub fn is_awake(&self, page: Page) -> bool {
        self.state(page).is_some()
    }

    /// Gives a page its state, and that the messages which have waited. The error is the last link's.
    pub fn wake<S: State + Default>(&mut self) -> Result<(), Error> {
        if self.is_awake(S::page()) { Ok(()) } else { self.wake_with(S::page(), Rc::new(S::default())) }
    }

    fn wake_with(&mut self, page: Page, state: Rc<dyn State>) -> Result<(), Error> {
        let (position, mut problems) = (self.position(page), Vec::new());
        if let Slot::Asleep(waiting) = std::mem::replace(&mut self.slots[position], Slot::Awake(state)) {
            for message in waiting {
                let is_link = !matches!(message, Message::ForgetHistory);
                let found = self.deliver(page, message);
                if is_link {
                    problems = found;
                }
            }
        }
        Error::unless_none(problems)
    }

    /// For a view, whose part has woken the pages that it shows.
    pub fn get<S: State>(&self) -> &S {
        self.state(S::page()).and_then(|state| (state as &dyn Any).downcast_ref()).expect("the page is awake")
    }

    /// Wakes the page if need be.
    pub fn edit<S: State + Default>(&mut self) -> &mut S {
        _ = self.wake::<S>();
        let position = self.position(S::page());
        let state = self.slots[position].state_mut();
        state.and_then(|state| (state as &mut dyn Any).downcast_mut()).expect("a page has one type of state")
    }

    /// The lab whose studies this device keeps, once it is awake.
    pub fn keeper(&self) -> Option<(Page, &dyn Keeper)> {
        self.pages().find_map(|page| Some((page, self.state(page)?.keeper()?)))
    }

    pub fn keeper_mut(&mut self) -> Option<&mut dyn Keeper> {
        let position = self.position(self.keeper()?.0);
        self.slots[position].state_mut()?.keeper_mut()
    }

    /// A refused action changes nothing. A link with problems applies as far as it can.
    pub fn update(&mut self, action: Action) -> Result<(), Error> {
        match action {
            Action::Load(fragment) => return self.load(&fragment, None),
            Action::Return(fragment) => return self.load(&fragment, Some(self.page)),
            Action::Open(fragment) => {
                let view = self.view;
                let outcome = self.load(&fragment, None);
                self.view = view;
                return outcome;
            }
            Action::Send(fragment) => {
                let mut reader = Reader::new(&fragment);
                let Some(page) = self.find_page(&mut reader) else {
                    return Err(Error::Link(reader.finish()));
                };
                self.page = page;
                return Error::unless_none(self.deliver(page, Message::Receive(reader)));
            }
            Action::Go(page) if page == self.page => {
                let position = self.position(page);
                if let Some(state) = self.slots[position].state_mut() {
                    state.reopen();
                }
            }
            Action::Go(page) => self.page = page,
            Action::SetLanguage(language) => self.language = Some(language),
            Action::SetView(view) => self.view = view,
            Action::EndGesture => {
                self.slots.iter_mut().filter_map(Slot::state_mut).for_each(State::end_gesture)
            }
            Action::Forget => {
                for slot in &mut self.slots {
                    match slot.state_mut() {
                        Some(state) => state.forget(),
                        None => *slot = Slot::Asleep(Vec::new()),
                    }
                }
            }
            Action::Change(change) => return change(self),
        }
        Ok(())
    }

    /// The open panel's word in a link.
    pub fn open_panel(&self) -> Option<&'static str> {
        self.state(self.page)?.open_panel()
    }

    pub fn place(&self) -> Option<&'static str> {
        self.state(self.page)?.place()
    }

    /// Makes the present the start, with nothing to undo.
    pub fn forget_history(&mut self) {
        for page in self.pages.clone() {
            self.deliver(page, Message::ForgetHistory);
        }
    }

    fn deliver(&mut self, page: Page, message: Message) -> Vec<Problem> {
        let position = self.position(page);
        let mut slot = std::mem::replace(&mut self.slots[position], Slot::Asleep(Vec::new()));
        let problems = slot.deliver(message, self);
        self.slots[position] = slot;
        problems
    }

    /// Reports a path that names no page.
    fn find_page(&self, reader: &mut Reader) -> Option<Page> {
        let named = reader.path().first().map_or(Some(self.pages[0]), |name| self.page_named(name));
        let page = named.filter(|page| !(page.is_lab() && reader.path().len() > 1));
        if page.is_none() {
            reader.reject_path();
            reader.skip_rest();
        }
        page
    }

    fn load(&mut self, fragment: &str, returns_from: Option<Page>) -> Result<(), Error> {
        self.guided = None;
        let mut reader = Reader::new(fragment);
        reader.returns_from = returns_from;
        self.language = reader.keyword("lang").or(self.language);
        self.view = reader.keyword("view");
        let version = reader.number("v", Bounds::whole(1.0, 1e6)).unwrap_or(1.0);
        if version > f64::from(link::VERSION) {
            reader.reject("v", &version.to_string(), Cause::NewerVersion);
            reader.skip_rest();
            return Err(Error::Link(reader.finish()));
        }
        let Some(page) = self.find_page(&mut reader) else { return Err(Error::Link(reader.finish())) };
        self.page = page;
        // `link::unpack` leaves only what it cannot read.
        if let Some(value) = reader.text(link::PACKED) {
            return Err(Error::Link(vec![Problem {
                name: link::PACKED.into(),
                value,
                cause: Cause::Malformed,
            }]));
        }
        let mut problems = Vec::new();
        if let Some(guide) = self.guide().filter(|_| page.is_lab() && reader.has(NOTICE_PARAMETERS[0])) {
            self.guided = Some(page);
            problems = self.deliver(guide, Message::ReadNotice(reader.split_off(&NOTICE_PARAMETERS)));
        }
        problems.extend(self.deliver(page, Message::Read(reader)));
        Error::unless_none(problems)
    }

    /// The fragment of the page that is open. It may pass `link::MAX_LENGTH`.
    pub fn link(&self) -> String {
        let mut writer = self.write(Writer::default(), self.page, self.view);
        if self.guided == Some(self.page)
            && let Some(guide) = self.guide().and_then(|guide| self.state(guide))
        {
            guide.write_notice(&mut writer);
        }
        writer.finish()
    }

    /// The open page's link for someone else, who gets a question and not the learner's answer.
    pub fn shared_link(&self, view: Option<View>) -> String {
        self.write(Writer::for_others(), self.page, view).finish()
    }

    /// A lab's link leaves out the guide's notice.
    pub fn link_to(&self, page: Page, view: Option<View>) -> String {
        self.write(Writer::default(), page, view).finish()
    }

    fn write(&self, mut writer: Writer, page: Page, view: Option<View>) -> Writer {
        writer.segment(page.name);
        self.slots[self.position(page)].write(&mut writer, self);
        if let Some(language) = self.language {
            writer.keyword("lang", language);
        }
        if let Some(view) = view {
            writer.keyword("view", view);
        }
        writer
    }
}
