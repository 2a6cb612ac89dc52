package org.certune.starter;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.certune.logs.ColumnProfile;

/** Words by which loggers and engineers name their columns. A word in {@code \w*} may be part of a compound. */
enum Vocabulary {
    CLOCK(
            "t|time|timestamp|datetime|elapsed|epoch|seconds?|secs?|minutes?|hours?|millis|ms|\\w*zeit\\w*|temps|tiempo|tempo|tijd|tid|czas|время|时间|時間|時刻"),
    COUNTER("id|index|idx|row|step|sample|k|n|no|nr|unnamed"),
    RUN("run|batch|experiment|trial|episode|trajectory|versuch|essai"),
    SAMPLE_TIME("ts|dt|sample time|sampling time"),
    MODE("mode|modus|modo|betriebsart|auto$|manual$"),
    SETPOINT(
            "sp|sv|setp|setpt|setpoint|set point|ref|reference|target|\\w*soll\\w*|consigne|consigna|referencia|borvarde|уставка|\\w*设定\\w*"),
    /** What a controller works out on the way to its output. */
    CONTROLLER_TERM("err|error|deviation|fehler|erreur|[pid] ?term|proportional|integral|derivative|kp|ki|kd|ti|td"),
    /** These settle a role even beside a word of the other kind, as in "heater temp PV" or "level OP". */
    INPUT("u|op|mv|co|cv|input|cmd|command|stellgro\\w+|stellwert|stellgrad|commande|entrada"),
    OUTPUT("y|pv|output|meas|measured|measurement|\\w*istwert|ist|regelgro\\w+|mesure|medida|salida"),
    ACTUATOR(
            "q|valve|[flpt]c?v|heater|burner|pump|power|duty|pwm|throttle|drive|fan|damper|\\w*ventil\\w*|\\w*offnung|heiz\\w*|pumpe|vanne|valvula|valvola|bomba|клапан|\\w*阀\\w*"),
    SENSOR(
            "x|z|t|[flpta]t|temp|\\w*temperat\\w*|level|pressure|flow|speed|position|\\w*fullstand|\\w*druck|\\w*durchfluss|niveau|nivel|livello|pression|presion|debit|caudal|температура|\\w*温度"),
    DISTURBANCE("dv|disturbance|ambient|outside|outdoor|stor\\w*|aussen\\w*|außen\\w*|perturba\\w+"),

    PERCENT("op|co|cv|valve|[flpt]c?v|damper|duty|\\w*ventil\\w*|vanne|valvula|valvola");

    private final Pattern words;

    Vocabulary(String alternatives) {
        words = Pattern.compile("\\b(" + alternatives + ")\\b", Pattern.UNICODE_CHARACTER_CLASS);
    }

    boolean names(ColumnProfile column) {
        return words.matcher(spaced(column)).find();
    }

    /** Without a unit in brackets, or a source before the name, as in [PLC]TIC7.PV. */
    static String withoutUnit(ColumnProfile column) {
        return column.heading().replaceAll("^\\[[^]]*]|\\s*[(\\[].*", "");
    }

    /** The heading's words before any unit, without accents. "yEst", "FT_211" and "T1" are two words each. */
    static String spaced(ColumnProfile column) {
        return Normalizer.normalize(withoutUnit(column), Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{L})(?=\\d)|(?<=\\d)(?=\\p{L})|[^\\p{L}\\d]+", " ")
                .toLowerCase(Locale.ROOT);
    }
}
