#include "app/window/Palettes.h"

#include "app/controls/OfferPicker.h"
#include "app/support/Conversions.h"
#include "core/level/LayerStyle.h"
#include "core/tools/ObjectSearch.h"

#include <QAction>
#include <QLatin1Char>

namespace rehearsal {
namespace {

constexpr char layerMark = 'L';
constexpr char objectMark = 'O';

std::vector<Offer> thingsMatching(const Level& level, const QString& typed)
{
    constexpr std::size_t mostObjects = 200;
    std::vector<Offer> offers;
    forEachLayer(level.map().layers, [&](const Layer& layer) {
        if (toQt(layer.name).contains(typed, Qt::CaseInsensitive))
            offers.push_back(
                {layerMark + std::to_string(number(layer.id)), nameOf(level, layer.id), say("Palettes", "Layer")});
    });
    const ObjectIds found = findObjects(level, typed.toStdString());
    for (const ObjectId id : std::span(found).first(std::min(found.size(), mostObjects)))
        offers.push_back(
            {objectMark + std::to_string(number(id)), nameOf(level, ObjectIds{id}),
             say("Palettes", "Object %1 in %2").arg(number(id)).arg(nameOf(level, level.placeOf(id)->layer))});
    return offers;
}

} // namespace

void showCommandPalette(const Actions& actions, Document* document, QWidget& window)
{
    std::vector<Offer> offers;
    for (const Keymap::Entry& entry : actions.keymap().entries()) {
        if (entry.held)
            continue;
        const std::string id = entry.id.toStdString();
        const QString where =
            entry.keys.isEmpty() ? entry.menu : QStringLiteral("%1  ·  %2").arg(entry.menu, textOf(entry.keys));
        offers.push_back({id, Message::literal(entry.name.toStdString()), Message::literal(where.toStdString()),
                          actions.action(id)->isEnabled()});
    }
    std::ranges::stable_partition(offers, &Offer::available);
    const std::optional<Pointer> pointer = document ? document->bench().pointer() : std::nullopt;
    auto* picker = new OfferPicker(offers, &window);
    QObject::connect(picker, &OfferPicker::picked, &window, [&actions, document, pointer](const QString& id) {
        // The palette has taken the pointer from the canvas, and pastes and macros go by it.
        if (pointer)
            document->bench().move(*pointer);
        actions.action(id.toStdString())->trigger();
    });
    picker->showOver(window);
}

void showGoTo(Document& document, QWidget& window)
{
    auto* picker = new OfferPicker(std::bind_front(thingsMatching, std::cref(document.level())), &window);
    QObject::connect(picker, &OfferPicker::picked, &document, [&document](const QString& key) {
        const int id = key.mid(1).toInt();
        if (key.startsWith(QLatin1Char(layerMark)))
            document.bench().chooseLayer(static_cast<LayerId>(id));
        else
            document.bench().goTo(static_cast<ObjectId>(id));
        Q_EMIT document.canvasWanted();
    });
    picker->showOver(window);
}

} // namespace rehearsal
