#include "app/actions/Icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace rehearsal {
namespace {

class TintedIcon final : public QIconEngine {
public:
    TintedIcon(QString path, QColor color) : m_path(std::move(path)), m_color(color) {}

    QIconEngine* clone() const override { return new TintedIcon(m_path, m_color); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QPalette::ColorGroup group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QString color = (m_color.isValid() && mode != QIcon::Selected
                                   ? m_color
                                   : QGuiApplication::palette().color(
                                         group, mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::Text))
                                  .name();
        const QString key = m_path + color + QString::number(size.width());
        QPixmap picture;
        QFile file(m_path);
        if (QPixmapCache::find(key, &picture) || !file.open(QIODevice::ReadOnly))
            return picture;
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(file.readAll().replace("currentColor", color.toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString m_path;
    QColor m_color;
};

} // namespace

QIcon icon(const char* name, QColor color)
{
    return QIcon(new TintedIcon(QStringLiteral(":/icons/%1.svg").arg(QLatin1StringView(name)), color));
}

} // namespace rehearsal
