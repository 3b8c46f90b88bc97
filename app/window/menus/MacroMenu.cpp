#include "app/document/Replay.h"
#include "app/support/Conversions.h"
#include "app/window/menus/Menus.h"

namespace rehearsal {
namespace {

void finishRecording(Session& session)
{
    Macros& macros = session.macros();
    // A replay has undone steps that belong to the recording.
    if (Document* recorded = macros.recordedDocument(); recorded && !Replay::of(*recorded).end())
        return;
    if (macros.recordedSteps() > 0) {
        const QString name = session.prompts().askName(MenuText::tr("Name the Macro"), MenuText::tr("Macro"));
        // Without a name the recording goes on, so that nothing is lost by a slip.
        if (name.isEmpty())
            return;
        const Result<QString> added = session.waiter()
                                          .run(MenuText::tr("Saving the macro…"), macros.recordedScript())
                                          .and_then(std::bind_front(&Macros::add, &macros, name));
        if (!added) {
            session.tell(MenuText::tr("The macro was not saved."), added.error());
            return;
        }
    }
    macros.stopRecording();
}

void showRecording(Session& session)
{
    const QString key = QStringLiteral("recording");
    const Document* document = session.macros().recordedDocument();
    if (!document) {
        session.notices().withdraw(key);
        return;
    }
    const Message text =
        sayCounted("Actions", "Recording a macro in %1: %n step(s)").arg(document->name().toStdString());
    session.notices().post({key,
                            translated(Message(text).count(session.macros().recordedSteps())),
                            {{"finishMacro", MenuText::tr("Stop and Name…"), [&session] { finishRecording(session); }}},
                            "record-circle",
                            [&session] { session.macros().stopRecording(); }});
}

ActionGroup macroActions(MenuContext at)
{
    ActionGroup group;
    for (const QString& name : at.session().macros().names())
        group.push_back(
            at.onLevel({.id = macroActionId(name).toStdString(), .ownName = name},
                       [at, name](Workbench& /*bench*/) { at.session().macros().run(name, at.document()); }));
    return group;
}

} // namespace

MenuSpec macroMenu(MenuContext at)
{
    const auto recording = [at] { return at.session().macros().recordedDocument() != nullptr; };
    return {
        phrase("Actions", "&Macros"),
        {{{.id = "macros.record",
           .label = phrase("Actions", "&Record Macro"),
           .icon = "record-circle",
           .keys = {"Ctrl+Shift+R"},
           .run =
               [at, recording] {
                   recording() ? finishRecording(at.session()) : at.session().macros().startRecording(at.document());
               },
           .enabled = [at, recording] { return at.isOpen() || recording(); },
           .text =
               [recording] { return recording() ? MenuText::tr("Stop &Recording…") : MenuText::tr("&Record Macro"); }},
          {.id = "macros.repeat",
           .label = phrase("Actions", "Repeat &Last Command"),
           .icon = "arrow-repeat",
           .keys = {"F4"},
           .run = [at] { at.session().macros().repeatLast(at.document()); },
           .enabled = [at] { return at.isOpen() && at.session().macros().canRepeat(); },
           .repeats = true},
          {.id = "macros.manage",
           .label = phrase("Actions", "&Manage Macros…"),
           .run = [at] { at.window().showPreferences().showMacros(); }}},
         macroActions(at)}};
}

void followMacros(MenuContext at, Actions& actions)
{
    const Macros* macros = &at.session().macros();
    QObject::connect(macros, &Macros::listChanged, &actions,
                     [at, &actions] { actions.setLastGroup("macros.record", macroActions(at)); });
    QObject::connect(macros, &Macros::renamed, &actions, [&actions](const QString& from, const QString& to) {
        actions.keymap().carryOver(macroActionId(from), macroActionId(to));
    });
    QObject::connect(macros, &Macros::removed, &actions,
                     [&actions](const QString& name) { actions.keymap().carryOver(macroActionId(name), {}); });
    QObject::connect(macros, &Macros::recordingChanged, &actions, [at, &actions] {
        showRecording(at.session());
        actions.refresh();
    });
}

} // namespace rehearsal
