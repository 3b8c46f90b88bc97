#include "app/window/Clipboard.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMetaType>
#include <QMimeData>

namespace rehearsal {
namespace {

/// The one that Tiled uses.
const QString mimeType = QStringLiteral("text/tmx");

/// It is written out only if another program asks. Within this one, prefabs and tilesets that are not saved yet go
/// along.
class ClipData final : public QMimeData {
public:
    explicit ClipData(Clip copied) : clip(std::move(copied)) {}

    QStringList formats() const override { return {mimeType}; }

    Clip clip;

protected:
    QVariant retrieveData(const QString& type, QMetaType /*preferred*/) const override
    {
        if (type != mimeType)
            return {};
        if (m_text.isEmpty())
            m_text = QByteArray::fromStdString(clip.text());
        return m_text;
    }

private:
    mutable QByteArray m_text;
};

} // namespace

void putOnClipboard(Clip clip)
{
    QGuiApplication::clipboard()->setMimeData(new ClipData(std::move(clip)));
}

Result<Clip> takeFromClipboard(const Files& files, Waiter& waiter)
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (const auto* own = dynamic_cast<const ClipData*>(data))
        return own->clip;
    if (!data || !data->hasFormat(mimeType))
        return failure(say("Clipboard", "The clipboard holds no tiles or objects."));
    return waiter.run(QCoreApplication::translate("Clipboard", "Reading the clipboard…"),
                      [text = data->data(mimeType), &files] { return Clip::read(text.toStdString(), files); });
}

} // namespace rehearsal
