package org.jeton.viewer.preview;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jeton.runtime.BadInputException;
import org.jeton.runtime.file.OutputKind;

/** A preview that is to be saved: {@code [PLACE=]FILE[@WIDTHxHEIGHT]}. The place may be left out if only one has a preview. */
public record PreviewFile(String place, Path file, int width, int height) {
    /** How a help text spells it. */
    public static final String FORM = "[PLACE=]FILE.png[@WxH]";

    private static final Pattern SIZE = Pattern.compile("(?s)(.*)@(\\d{1,9})x(\\d{1,9})");

    /**
     * Reads one for a net with previews of these places, or throws a {@link BadInputException}.
     *
     * @param force whether it may replace a file that is no preview
     */
    public static PreviewFile parse(String text, List<String> places, boolean force) {
        if (places.isEmpty()) {
            throw new BadInputException(
                    "the net has no preview; write one as: preview PLACE { g.drawString(\"\" + tokens, 10, 20); }");
        }
        String named = text.substring(0, Math.max(0, text.indexOf('=')));
        if (!places.contains(named) && (places.size() > 1 || named.matches("\\p{javaJavaIdentifierPart}+"))) {
            throw new BadInputException(
                    "say which preview, as PLACE=FILE; the net has one of " + String.join(", ", places));
        }
        String rest = places.contains(named) ? text.substring(named.length() + 1) : text;
        Matcher size = SIZE.matcher(rest);
        boolean sized = size.matches();
        PreviewFile preview = new PreviewFile(
                places.contains(named) ? named : places.getFirst(),
                Path.of(sized ? size.group(1) : rest),
                sized ? Integer.parseInt(size.group(2)) : 800,
                sized ? Integer.parseInt(size.group(3)) : 600);
        if (Math.min(preview.width, preview.height) < 1
                || Math.max(preview.width, preview.height) > PreviewImage.LARGEST) {
            throw new BadInputException("a preview's sides go from 1 to " + PreviewImage.LARGEST + " pixels");
        }
        if (!preview.file.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new BadInputException(
                    "a preview is saved as a PNG, so its file must end in .png, unlike '" + preview.file + "'");
        }
        if (!Files.isDirectory(
                Objects.requireNonNull(preview.file.toAbsolutePath().getParent()))) {
            throw new BadInputException("cannot write " + preview.file + ": its folder does not exist");
        }
        OutputKind.PREVIEW.requireReplaceable(preview.file, force);
        return preview;
    }

    /** Paints and saves it, and gives the report of what went wrong in the painting; then no file is written. */
    public String save(PreviewStore previewStore) throws IOException {
        PreviewImage image = previewStore.paint(place, width, height, 100);
        if (image.problem().isEmpty()) {
            image.save(file);
        }
        return image.problem();
    }
}
