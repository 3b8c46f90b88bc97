#include "app/cli/JUnit.h"

#include "app/support/Conversions.h"

#include <QXmlStreamWriter>

namespace rehearsal::cli {
namespace {

/// XML has no way to spell most control characters.
QString xmlText(std::string_view text)
{
    QString all = toQt(text);
    for (QChar& letter : all) {
        if ((letter < u' ' && letter != u'\n' && letter != u'\t') || letter.unicode() >= 0xfffe)
            letter = QChar::ReplacementCharacter;
    }
    return all;
}

class JUnitWriter {
public:
    explicit JUnitWriter(QByteArray& bytes) : m_xml(&bytes) { m_xml.setAutoFormatting(true); }

    void write(std::span<const PlayedTest> played)
    {
        m_xml.writeStartDocument();
        std::size_t tests = 0;
        std::size_t failures = 0;
        for (const PlayedTest& each : played) {
            tests += each.result.trials.size();
            failures += each.result.failures();
        }
        start("testsuites", {{"tests", std::to_string(tests)}, {"failures", std::to_string(failures)}});
        for (const auto& [playtest, result] : played) {
            start("testsuite", {{"name", playtest.name()},
                                {"file", playtest.path},
                                {"tests", std::to_string(result.trials.size())},
                                {"failures", std::to_string(result.failures())}});
            for (const Trial& trial : result.trials)
                write(playtest, trial);
            m_xml.writeEndElement();
        }
        m_xml.writeEndDocument();
    }

private:
    void start(std::string_view tag, std::initializer_list<std::pair<std::string_view, std::string>> attributes)
    {
        m_xml.writeStartElement(toQt(tag));
        for (const auto& [name, value] : attributes)
            m_xml.writeAttribute(toQt(name), xmlText(value));
    }

    void write(const Playtest& playtest, const Trial& trial)
    {
        start("testcase", {{"classname", playtest.name()}, {"name", "seed " + std::to_string(trial.seed)}});
        if (!trial.misses.empty()) {
            start("failure", {{"message", trial.misses[0].text.text()}});
            for (const Miss& miss : trial.misses)
                m_xml.writeCharacters(xmlText(miss.text.text() + '\n'));
            m_xml.writeEndElement();
        }
        m_xml.writeEndElement();
    }

    QXmlStreamWriter m_xml;
};

} // namespace

std::string writeJUnit(std::span<const PlayedTest> played)
{
    QByteArray bytes;
    JUnitWriter(bytes).write(played);
    return bytes.toStdString();
}

} // namespace rehearsal::cli
