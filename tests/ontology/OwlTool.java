import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.stream.*;
import org.semanticweb.owlapi.apibinding.OWLManager;
import org.semanticweb.owlapi.formats.*;
import org.semanticweb.owlapi.io.FileDocumentSource;
import org.semanticweb.owlapi.model.*;
import org.semanticweb.owlapi.model.parameters.Imports;
import org.semanticweb.owlapi.profiles.OWL2DLProfile;
import org.semanticweb.owlapi.util.OWLEntityRemover;
import org.semanticweb.owlapi.util.OWLEntityRenamer;

/** OWL API, the parser inside Protégé, as a service: one tab-separated command a line, each answer ended by a dot. */
public class OwlTool {
    static final OWLDataFactory FACTORY = OWLManager.getOWLDataFactory();
    static OWLOntology ontology;

    public static void main(String[] arguments) throws IOException {
        var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        var output = new PrintStream(System.out, false, StandardCharsets.UTF_8);
        for (String line; (line = input.readLine()) != null; output.println("."), output.flush()) {
            try {
                run(line.split("\t")).forEach(item -> output.println(" " + oneLine(item)));
            } catch (Exception error) {
                output.println("!" + oneLine(error));
            }
        }
    }

    static Stream<?> run(String[] words) throws Exception {
        switch (words[0]) {
            case "load" -> ontology = load(new File(words[1]));
            case "violations" -> {
                return new OWL2DLProfile().checkOntology(ontology).getViolations().stream();
            }
            case "axioms" -> {
                return ontology.axioms(Imports.INCLUDED);
            }
            case "label" -> {
                var subject = IRI.create(words[1]);
                ontology.remove(ontology.annotationAssertionAxioms(subject)
                    .filter(axiom -> axiom.getProperty().isLabel()).toList());
                ontology.add(FACTORY.getOWLAnnotationAssertionAxiom(
                    FACTORY.getRDFSLabel(), subject, FACTORY.getOWLLiteral(words[2], words[3])));
            }
            case "rename" -> ontology.applyChanges(new OWLEntityRenamer(ontology.getOWLOntologyManager(),
                Set.of(ontology)).changeIRI(IRI.create(words[1]), IRI.create(words[2])));
            case "move" -> {
                var child = FACTORY.getOWLClass(words[1]);
                ontology.remove(ontology.subClassAxiomsForSubClass(child).toList());
                ontology.add(FACTORY.getOWLSubClassOfAxiom(child, FACTORY.getOWLClass(words[2])));
            }
            case "delete" -> {
                var remover = new OWLEntityRemover(Set.of(ontology));
                ontology.entitiesInSignature(IRI.create(words[1])).forEach(entity -> entity.accept(remover));
                ontology.applyChanges(remover.getChanges());
            }
            case "save" -> ontology.saveOntology(format(words[1]), IRI.create(new File(words[1])));
            default -> throw new IllegalArgumentException(words[0]);
        }
        return Stream.empty();
    }

    /** Imports resolve through the catalog, as in Protégé, and never through the network. */
    static OWLOntology load(File file) throws Exception {
        var places = new HashMap<String, IRI>();
        var catalog = new File(file.getParentFile(), "catalog-v001.xml");
        if (catalog.exists()) {
            var entries = javax.xml.parsers.DocumentBuilderFactory.newInstance().newDocumentBuilder()
                .parse(catalog).getElementsByTagName("uri");
            for (int index = 0; index < entries.getLength(); index++) {
                var entry = (org.w3c.dom.Element) entries.item(index);
                places.put(entry.getAttribute("name"), IRI.create(catalog.toURI().resolve(entry.getAttribute("uri"))));
            }
        }
        var manager = OWLManager.createOWLOntologyManager();
        var absent = IRI.create(new File(file.getParentFile(), "absent"));
        manager.getIRIMappers().add(iri -> places.getOrDefault(iri.toString(), absent));
        var settings = new OWLOntologyLoaderConfiguration()
            .setMissingImportHandlingStrategy(MissingImportHandlingStrategy.SILENT);
        return manager.loadOntologyFromOntologyDocument(new FileDocumentSource(file, format(file.getName())), settings);
    }

    static OWLDocumentFormat format(String name) {
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "ttl" -> new TurtleDocumentFormat();
            case "nt" -> new NTriplesDocumentFormat();
            case "jsonld" -> new RDFJsonLDDocumentFormat();
            case "owx" -> new OWLXMLDocumentFormat();
            case "ofn" -> new FunctionalSyntaxDocumentFormat();
            case "omn" -> new ManchesterSyntaxDocumentFormat();
            case "obo" -> new OBODocumentFormat();
            default -> new RDFXMLDocumentFormat();
        };
    }

    static String oneLine(Object item) {
        return item.toString().replaceAll("\\R", " ");
    }
}
