# moc 6.4 loses its way in raw string literals, which tests are full of, so it is shown only a class's slots.
file(STRINGS ${SOURCE} name REGEX "^class .*Test : public QObject")
file(STRINGS ${SOURCE} lines REGEX "^(private Q_SLOTS:|    void [a-zA-Z0-9_]+\\(\\))")
string(REGEX MATCH "private Q_SLOTS:.*" lines "${lines}")
string(REGEX MATCHALL "void [a-zA-Z0-9_]+\\(\\)" slots "${lines}")
file(WRITE ${OUTPUT}.h "namespace rehearsal::test {\n${name}\nQ_OBJECT\nprivate Q_SLOTS:\n${slots};\n};\n}\n")
execute_process(COMMAND ${MOC} -i ${OUTPUT}.h -o ${OUTPUT} COMMAND_ERROR_IS_FATAL ANY)
