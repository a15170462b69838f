import "./store/sync.ts";
import "./store/listing.ts";
