//! A page's place in the app: its state, or until its code arrives, the messages that wait for it.

use crate::link::{Problem, Reader, Writer};
use crate::{App, State};
use std::rc::Rc;

#[derive(Clone)]
pub enum Slot {
    Asleep(Vec<Message>),
    Awake(Rc<dyn State>),
}

/// A call of the `State` method of the same name.
#[derive(Clone)]
pub enum Message {
    Read(Reader),
    Receive(Reader),
    ReadNotice(Reader),
    ForgetHistory,
}

impl Slot {
    pub fn state(&self) -> Option<&dyn State> {
        match self {
            Self::Asleep(_) => None,
            Self::Awake(state) => Some(&**state),
        }
    }

    /// Copies of the app share a state until one of them changes it.
    pub fn state_mut(&mut self) -> Option<&mut dyn State> {
        let Self::Awake(state) = self else { return None };
        if Rc::strong_count(state) > 1 {
            *state = state.duplicate();
        }
        Rc::get_mut(state)
    }

    pub fn deliver(&mut self, message: Message, app: &mut App) -> Vec<Problem> {
        let Some(state) = self.state_mut() else {
            if let Self::Asleep(waiting) = self {
                waiting.push(message);
            }
            return Vec::new();
        };
        match message {
            Message::Read(reader) => reader.read_with(|reader| state.read(reader, app)),
            Message::Receive(reader) => reader.read_with(|reader| state.receive(reader)),
            Message::ReadNotice(reader) => reader.read_with(|reader| state.read_notice(reader, app)),
            Message::ForgetHistory => {
                state.forget_history();
                Vec::new()
            }
        }
    }

    pub fn write(&self, writer: &mut Writer, app: &App) {
        match self {
            Self::Awake(state) => state.write(writer, app),
            Self::Asleep(waiting) => {
                let last_link = waiting.iter().rev().find_map(|message| match message {
                    Message::Read(reader) | Message::Receive(reader) => Some(reader),
                    Message::ReadNotice(_) | Message::ForgetHistory => None,
                });
                if let Some(reader) = last_link {
                    reader.copy_to(writer);
                }
            }
        }
    }
}
