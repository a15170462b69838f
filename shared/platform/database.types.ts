// Generated from the migrations by `npm run types`.

export type Json = string | number | boolean | null | { [key: string]: Json | undefined } | Json[];

export type Database = {
  "public": {
    Tables: {
      "ai_cost_log": {
        Row: {
          "answered_by": string | null;
          "cached_tokens": number;
          "cost_usd": number;
          "created_at": string;
          "duration_ms": number | null;
          "id": number;
          "input_tokens": number;
          "key_id": string;
          "model": string;
          "outcome": string;
          "output_tokens": number;
          "purpose": string;
          "seed_job_id": number | null;
          "workspace_id": string | null;
        };
        ComputedFields: never;
        Insert: {
          "answered_by"?: string | null;
          "cached_tokens"?: number;
          "cost_usd": number;
          "created_at"?: string;
          "duration_ms"?: number | null;
          "id"?: never;
          "input_tokens"?: number;
          "key_id": string;
          "model": string;
          "outcome"?: string;
          "output_tokens"?: number;
          "purpose": string;
          "seed_job_id"?: number | null;
          "workspace_id"?: string | null;
        };
        Update: {
          "answered_by"?: string | null;
          "cached_tokens"?: number;
          "cost_usd"?: number;
          "created_at"?: string;
          "duration_ms"?: number | null;
          "id"?: never;
          "input_tokens"?: number;
          "key_id"?: string;
          "model"?: string;
          "outcome"?: string;
          "output_tokens"?: number;
          "purpose"?: string;
          "seed_job_id"?: number | null;
          "workspace_id"?: string | null;
        };
        Relationships: [
          {
            foreignKeyName: "ai_cost_log_workspace_id_fkey";
            columns: ["workspace_id"];
            isOneToOne: false;
            referencedRelation: "workspaces";
            referencedColumns: ["id"];
          },
        ];
      };
      "article_texts": {
        Row: {
          "article_id": number;
          "body": string;
          "page_start": number | null;
          "revision": number;
        };
        ComputedFields: never;
        Insert: {
          "article_id": number;
          "body": string;
          "page_start"?: number | null;
          "revision": number;
        };
        Update: {
          "article_id"?: number;
          "body"?: string;
          "page_start"?: number | null;
          "revision"?: number;
        };
        Relationships: [
          {
            foreignKeyName: "article_texts_article_id_fkey";
            columns: ["article_id"];
            isOneToOne: false;
            referencedRelation: "articles";
            referencedColumns: ["id"];
          },
        ];
      };
      "articles": {
        Row: {
          "categories": (string)[];
          "category": string | null;
          "content_hash": string;
          "first_seen_at": string;
          "guid_key": string | null;
          "id": number;
          "identity_key": string;
          "language": string;
          "provider": string | null;
          "pruned_at": string | null;
          "published_at": string;
          "publisher": string;
          "revision": number;
          "snippet": string;
          "source_id": number;
          "title": string;
          "topic_category_id": string | null;
          "url": string | null;
          "workspace_id": string | null;
        };
        ComputedFields: never;
        Insert: {
          "categories"?: (string)[];
          "category"?: string | null;
          "content_hash": string;
          "first_seen_at"?: string;
          "guid_key"?: string | null;
          "id"?: never;
          "identity_key": string;
          "language": string;
          "provider"?: string | null;
          "pruned_at"?: string | null;
          "published_at": string;
          "publisher": string;
          "revision"?: number;
          "snippet": string;
          "source_id": number;
          "title": string;
          "topic_category_id"?: string | null;
          "url"?: string | null;
          "workspace_id"?: string | null;
        };
        Update: {
          "categories"?: (string)[];
          "category"?: string | null;
          "content_hash"?: string;
          "first_seen_at"?: string;
          "guid_key"?: string | null;
          "id"?: never;
          "identity_key"?: string;
          "language"?: string;
          "provider"?: string | null;
          "pruned_at"?: string | null;
          "published_at"?: string;
          "publisher"?: string;
          "revision"?: number;
          "snippet"?: string;
          "source_id"?: number;
          "title"?: string;
          "topic_category_id"?: string | null;
          "url"?: string | null;
          "workspace_id"?: string | null;
        };
        Relationships: [
          {
            foreignKeyName: "articles_topic_category_id_fkey";
            columns: ["topic_category_id"];
            isOneToOne: false;
            referencedRelation: "topic_categories";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "articles_workspace_id_fkey";
            columns: ["workspace_id"];
            isOneToOne: false;
            referencedRelation: "workspaces";
            referencedColumns: ["id"];
          },
        ];
      };
      "dead_letters": {
        Row: {
          "attempts": number;
          "error": string;
          "failed_at": string;
          "id": number;
          "kind": string;
          "payload": NonNullable<Json>;
        };
        ComputedFields: never;
        Insert: {
          "attempts": number;
          "error": string;
          "failed_at"?: string;
          "id"?: never;
          "kind": string;
          "payload": NonNullable<Json>;
        };
        Update: {
          "attempts"?: number;
          "error"?: string;
          "failed_at"?: string;
          "id"?: never;
          "kind"?: string;
          "payload"?: NonNullable<Json>;
        };
        Relationships: [];
      };
      "fact_challenge_content": {
        Row: {
          "accepted_answers": (string)[] | null;
          "borrowed_from": (number)[] | null;
          "correct_answer": string;
          "created_at": string;
          "fact_record_id": string;
          "id": string;
          "key_terms": (string)[] | null;
          "method": string;
          "options": (string)[] | null;
          "question": string;
          "style": string;
          "workspace_id": string | null;
        };
        ComputedFields: never;
        Insert: {
          "accepted_answers"?: (string)[] | null;
          "borrowed_from"?: (number)[] | null;
          "correct_answer": string;
          "created_at"?: string;
          "fact_record_id": string;
          "id"?: string;
          "key_terms"?: (string)[] | null;
          "method": string;
          "options"?: (string)[] | null;
          "question": string;
          "style": string;
          "workspace_id"?: string | null;
        };
        Update: {
          "accepted_answers"?: (string)[] | null;
          "borrowed_from"?: (number)[] | null;
          "correct_answer"?: string;
          "created_at"?: string;
          "fact_record_id"?: string;
          "id"?: string;
          "key_terms"?: (string)[] | null;
          "method"?: string;
          "options"?: (string)[] | null;
          "question"?: string;
          "style"?: string;
          "workspace_id"?: string | null;
        };
        Relationships: [
          {
            foreignKeyName: "fact_challenge_content_fact_record_id_fkey";
            columns: ["fact_record_id"];
            isOneToOne: false;
            referencedRelation: "fact_records";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "fact_challenge_content_fact_record_id_fkey";
            columns: ["fact_record_id"];
            isOneToOne: false;
            referencedRelation: "seed_cell_evidence";
            referencedColumns: ["fact_record_id"];
          },
          {
            foreignKeyName: "fact_challenge_content_workspace_id_fkey";
            columns: ["workspace_id"];
            isOneToOne: false;
            referencedRelation: "workspaces";
            referencedColumns: ["id"];
          },
        ];
      };
      "fact_evidence": {
        Row: {
          "article_id": number;
          "fact_record_id": string;
          "quote": string;
          "quote_end": number | null;
          "quote_start": number;
          "text_revision": number | null;
        };
        ComputedFields: never;
        Insert: {
          "article_id": number;
          "fact_record_id": string;
          "quote": string;
          "quote_end"?: never;
          "quote_start": number;
          "text_revision"?: number | null;
        };
        Update: {
          "article_id"?: number;
          "fact_record_id"?: string;
          "quote"?: string;
          "quote_end"?: never;
          "quote_start"?: number;
          "text_revision"?: number | null;
        };
        Relationships: [
          {
            foreignKeyName: "fact_evidence_article_id_fkey";
            columns: ["article_id"];
            isOneToOne: false;
            referencedRelation: "articles";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "fact_evidence_fact_record_id_fkey";
            columns: ["fact_record_id"];
            isOneToOne: false;
            referencedRelation: "fact_records";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "fact_evidence_fact_record_id_fkey";
            columns: ["fact_record_id"];
            isOneToOne: false;
            referencedRelation: "seed_cell_evidence";
            referencedColumns: ["fact_record_id"];
          },
          {
            foreignKeyName: "quote_is_in_a_stored_text";
            columns: ["article_id", "text_revision"];
            isOneToOne: false;
            referencedRelation: "article_texts";
            referencedColumns: ["article_id", "revision"];
          },
        ];
      };
      "fact_record_schemas": {
        Row: {
          "created_at": string;
          "fields": NonNullable<Json>;
          "id": string;
          "topic_category_id": string;
        };
        ComputedFields: never;
        Insert: {
          "created_at"?: string;
          "fields": NonNullable<Json>;
          "id"?: string;
          "topic_category_id": string;
        };
        Update: {
          "created_at"?: string;
          "fields"?: NonNullable<Json>;
          "id"?: string;
          "topic_category_id"?: string;
        };
        Relationships: [
          {
            foreignKeyName: "fact_record_schemas_topic_category_id_fkey";
            columns: ["topic_category_id"];
            isOneToOne: true;
            referencedRelation: "topic_categories";
            referencedColumns: ["id"];
          },
        ];
      };
      "fact_records": {
        Row: {
          "created_at": string;
          "fields": NonNullable<Json>;
          "figures": Json | null;
          "fingerprint": string;
          "id": string;
          "is_published": boolean;
          "language": string;
          "merged_into": string | null;
          "method": string;
          "seed_entry_id": string | null;
          "seed_job_id": number | null;
          "source_type": string;
          "statement": string;
          "status": string;
          "status_reason": string | null;
          "story_id": string | null;
          "subject": string | null;
          "topic_category_id": string | null;
          "updated_at": string;
          "validation_method": string | null;
          "workspace_id": string | null;
        };
        ComputedFields: never;
        Insert: {
          "created_at"?: string;
          "fields"?: NonNullable<Json>;
          "figures"?: Json | null;
          "fingerprint": string;
          "id"?: string;
          "is_published"?: boolean;
          "language"?: string;
          "merged_into"?: string | null;
          "method": string;
          "seed_entry_id"?: string | null;
          "seed_job_id"?: number | null;
          "source_type": string;
          "statement": string;
          "status"?: string;
          "status_reason"?: string | null;
          "story_id"?: string | null;
          "subject"?: string | null;
          "topic_category_id"?: string | null;
          "updated_at"?: string;
          "validation_method"?: string | null;
          "workspace_id"?: string | null;
        };
        Update: {
          "created_at"?: string;
          "fields"?: NonNullable<Json>;
          "figures"?: Json | null;
          "fingerprint"?: string;
          "id"?: string;
          "is_published"?: boolean;
          "language"?: string;
          "merged_into"?: string | null;
          "method"?: string;
          "seed_entry_id"?: string | null;
          "seed_job_id"?: number | null;
          "source_type"?: string;
          "statement"?: string;
          "status"?: string;
          "status_reason"?: string | null;
          "story_id"?: string | null;
          "subject"?: string | null;
          "topic_category_id"?: string | null;
          "updated_at"?: string;
          "validation_method"?: string | null;
          "workspace_id"?: string | null;
        };
        Relationships: [
          {
            foreignKeyName: "fact_records_merged_into_fkey";
            columns: ["merged_into"];
            isOneToOne: false;
            referencedRelation: "fact_records";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "fact_records_merged_into_fkey";
            columns: ["merged_into"];
            isOneToOne: false;
            referencedRelation: "seed_cell_evidence";
            referencedColumns: ["fact_record_id"];
          },
          {
            foreignKeyName: "fact_records_seed_entry_id_fkey";
            columns: ["seed_entry_id"];
            isOneToOne: false;
            referencedRelation: "seed_entry_queue";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "fact_records_seed_job_id_fkey";
            columns: ["seed_job_id"];
            isOneToOne: false;
            referencedRelation: "seed_job_reports";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "fact_records_seed_job_id_fkey";
            columns: ["seed_job_id"];
            isOneToOne: false;
            referencedRelation: "seed_jobs";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "fact_records_story_id_fkey";
            columns: ["story_id"];
            isOneToOne: false;
            referencedRelation: "ranked_stories";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "fact_records_story_id_fkey";
            columns: ["story_id"];
            isOneToOne: false;
            referencedRelation: "stories";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "fact_records_topic_category_id_fkey";
            columns: ["topic_category_id"];
            isOneToOne: false;
            referencedRelation: "topic_categories";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "fact_records_workspace_id_fkey";
            columns: ["workspace_id"];
            isOneToOne: false;
            referencedRelation: "workspaces";
            referencedColumns: ["id"];
          },
        ];
      };
      "fact_rewrites": {
        Row: {
          "fact_record_id": string;
          "original": string;
          "rewrite": string | null;
          "seed_job_id": number;
          "status": string;
          "status_reason": string | null;
          "updated_at": string;
        };
        ComputedFields: never;
        Insert: {
          "fact_record_id": string;
          "original": string;
          "rewrite"?: string | null;
          "seed_job_id": number;
          "status"?: string;
          "status_reason"?: string | null;
          "updated_at"?: string;
        };
        Update: {
          "fact_record_id"?: string;
          "original"?: string;
          "rewrite"?: string | null;
          "seed_job_id"?: number;
          "status"?: string;
          "status_reason"?: string | null;
          "updated_at"?: string;
        };
        Relationships: [
          {
            foreignKeyName: "fact_rewrites_fact_record_id_fkey";
            columns: ["fact_record_id"];
            isOneToOne: true;
            referencedRelation: "fact_records";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "fact_rewrites_fact_record_id_fkey";
            columns: ["fact_record_id"];
            isOneToOne: true;
            referencedRelation: "seed_cell_evidence";
            referencedColumns: ["fact_record_id"];
          },
          {
            foreignKeyName: "fact_rewrites_seed_job_id_fkey";
            columns: ["seed_job_id"];
            isOneToOne: false;
            referencedRelation: "seed_job_reports";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "fact_rewrites_seed_job_id_fkey";
            columns: ["seed_job_id"];
            isOneToOne: false;
            referencedRelation: "seed_jobs";
            referencedColumns: ["id"];
          },
        ];
      };
      "function_runs": {
        Row: {
          "cpu_ms": number | null;
          "error": string | null;
          "finished_at": string | null;
          "function_name": string;
          "id": number;
          "report": Json | null;
          "started_at": string;
          "status": string;
        };
        ComputedFields: never;
        Insert: {
          "cpu_ms"?: number | null;
          "error"?: string | null;
          "finished_at"?: string | null;
          "function_name": string;
          "id"?: never;
          "report"?: Json | null;
          "started_at"?: string;
          "status"?: string;
        };
        Update: {
          "cpu_ms"?: number | null;
          "error"?: string | null;
          "finished_at"?: string | null;
          "function_name"?: string;
          "id"?: never;
          "report"?: Json | null;
          "started_at"?: string;
          "status"?: string;
        };
        Relationships: [];
      };
      "model_pauses": {
        Row: {
          "key_id": string;
          "model": string;
          "paused_until": string;
          "reason": string;
          "strikes": number;
        };
        ComputedFields: never;
        Insert: {
          "key_id": string;
          "model": string;
          "paused_until": string;
          "reason": string;
          "strikes"?: number;
        };
        Update: {
          "key_id"?: string;
          "model"?: string;
          "paused_until"?: string;
          "reason"?: string;
          "strikes"?: number;
        };
        Relationships: [];
      };
      "model_prices": {
        Row: {
          "cached_input_usd": number | null;
          "input_usd": number;
          "model": string;
          "output_usd": number;
          "priced_on": string;
          "provider": string;
          "reasoning_effort": string | null;
        };
        ComputedFields: never;
        Insert: {
          "cached_input_usd"?: number | null;
          "input_usd": number;
          "model": string;
          "output_usd": number;
          "priced_on"?: string;
          "provider": string;
          "reasoning_effort"?: string | null;
        };
        Update: {
          "cached_input_usd"?: number | null;
          "input_usd"?: number;
          "model"?: string;
          "output_usd"?: number;
          "priced_on"?: string;
          "provider"?: string;
          "reasoning_effort"?: string | null;
        };
        Relationships: [];
      };
      "model_spend": {
        Row: {
          "calls": number;
          "cost_usd": number;
          "day": string;
          "failed_calls": number;
          "id": number;
          "input_tokens": number;
          "model": string;
          "output_tokens": number;
          "purpose": string;
          "seed_job_id": number | null;
          "workspace_id": string | null;
        };
        ComputedFields: never;
        Insert: {
          "calls"?: number;
          "cost_usd"?: number;
          "day": string;
          "failed_calls"?: number;
          "id"?: never;
          "input_tokens"?: number;
          "model": string;
          "output_tokens"?: number;
          "purpose": string;
          "seed_job_id"?: number | null;
          "workspace_id"?: string | null;
        };
        Update: {
          "calls"?: number;
          "cost_usd"?: number;
          "day"?: string;
          "failed_calls"?: number;
          "id"?: never;
          "input_tokens"?: number;
          "model"?: string;
          "output_tokens"?: number;
          "purpose"?: string;
          "seed_job_id"?: number | null;
          "workspace_id"?: string | null;
        };
        Relationships: [
          {
            foreignKeyName: "model_spend_workspace_id_fkey";
            columns: ["workspace_id"];
            isOneToOne: false;
            referencedRelation: "workspaces";
            referencedColumns: ["id"];
          },
        ];
      };
      "news_providers": {
        Row: {
          "budgeted_from": string;
          "key_hash": string | null;
          "last_category": string;
          "last_request_at": string | null;
          "message": string | null;
          "name": string;
          "paused_until": string;
          "requests_that_day": number;
          "status": string;
        };
        ComputedFields: never;
        Insert: {
          "budgeted_from"?: string;
          "key_hash"?: string | null;
          "last_category"?: string;
          "last_request_at"?: string | null;
          "message"?: string | null;
          "name": string;
          "paused_until"?: string;
          "requests_that_day"?: number;
          "status"?: string;
        };
        Update: {
          "budgeted_from"?: string;
          "key_hash"?: string | null;
          "last_category"?: string;
          "last_request_at"?: string | null;
          "message"?: string | null;
          "name"?: string;
          "paused_until"?: string;
          "requests_that_day"?: number;
          "status"?: string;
        };
        Relationships: [];
      };
      "publisher_overrides": {
        Row: {
          "domain": string;
          "publisher": string;
        };
        ComputedFields: never;
        Insert: {
          "domain": string;
          "publisher": string;
        };
        Update: {
          "domain"?: string;
          "publisher"?: string;
        };
        Relationships: [];
      };
      "seed_datasets": {
        Row: {
          "columns": NonNullable<Json>;
          "created_at": string;
          "file": string;
          "id": number;
          "name_column": string | null;
          "revision": number;
          "sheet": string | null;
          "updated_at": string;
          "workspace_id": string | null;
        };
        ComputedFields: never;
        Insert: {
          "columns": NonNullable<Json>;
          "created_at"?: string;
          "file": string;
          "id"?: never;
          "name_column"?: string | null;
          "revision"?: number;
          "sheet"?: string | null;
          "updated_at"?: string;
          "workspace_id"?: string | null;
        };
        Update: {
          "columns"?: NonNullable<Json>;
          "created_at"?: string;
          "file"?: string;
          "id"?: never;
          "name_column"?: string | null;
          "revision"?: number;
          "sheet"?: string | null;
          "updated_at"?: string;
          "workspace_id"?: string | null;
        };
        Relationships: [
          {
            foreignKeyName: "seed_datasets_workspace_id_fkey";
            columns: ["workspace_id"];
            isOneToOne: false;
            referencedRelation: "workspaces";
            referencedColumns: ["id"];
          },
        ];
      };
      "seed_entry_queue": {
        Row: {
          "are_cells_stated": boolean;
          "challenge": Json | null;
          "created_at": string;
          "dataset_id": number | null;
          "depth": number;
          "error": string | null;
          "explosion_job_id": number | null;
          "facts_generated": number;
          "fields": NonNullable<Json>;
          "id": string;
          "lacks_cell_facts": boolean;
          "name": string;
          "parent_entry_id": string | null;
          "removed_at": string | null;
          "revision": number;
          "row_number": number | null;
          "seed_job_id": number | null;
          "source": string;
          "spinoffs_discovered": number;
          "status": string;
          "topic_category_id": string | null;
          "topic_labels": (string)[];
          "unmapped_label": string | null;
          "withheld_fields": NonNullable<Json>;
          "workspace_id": string | null;
        };
        ComputedFields: never;
        Insert: {
          "are_cells_stated"?: boolean;
          "challenge"?: Json | null;
          "created_at"?: string;
          "dataset_id"?: number | null;
          "depth"?: number;
          "error"?: string | null;
          "explosion_job_id"?: number | null;
          "facts_generated"?: number;
          "fields"?: NonNullable<Json>;
          "id"?: string;
          "lacks_cell_facts"?: never;
          "name": string;
          "parent_entry_id"?: string | null;
          "removed_at"?: string | null;
          "revision"?: number;
          "row_number"?: number | null;
          "seed_job_id"?: number | null;
          "source"?: string;
          "spinoffs_discovered"?: number;
          "status"?: string;
          "topic_category_id"?: string | null;
          "topic_labels"?: (string)[];
          "unmapped_label"?: string | null;
          "withheld_fields"?: NonNullable<Json>;
          "workspace_id"?: string | null;
        };
        Update: {
          "are_cells_stated"?: boolean;
          "challenge"?: Json | null;
          "created_at"?: string;
          "dataset_id"?: number | null;
          "depth"?: number;
          "error"?: string | null;
          "explosion_job_id"?: number | null;
          "facts_generated"?: number;
          "fields"?: NonNullable<Json>;
          "id"?: string;
          "lacks_cell_facts"?: never;
          "name"?: string;
          "parent_entry_id"?: string | null;
          "removed_at"?: string | null;
          "revision"?: number;
          "row_number"?: number | null;
          "seed_job_id"?: number | null;
          "source"?: string;
          "spinoffs_discovered"?: number;
          "status"?: string;
          "topic_category_id"?: string | null;
          "topic_labels"?: (string)[];
          "unmapped_label"?: string | null;
          "withheld_fields"?: NonNullable<Json>;
          "workspace_id"?: string | null;
        };
        Relationships: [
          {
            foreignKeyName: "seed_entry_queue_dataset_id_fkey";
            columns: ["dataset_id"];
            isOneToOne: false;
            referencedRelation: "seed_datasets";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "seed_entry_queue_parent_entry_id_fkey";
            columns: ["parent_entry_id"];
            isOneToOne: false;
            referencedRelation: "seed_entry_queue";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "seed_entry_queue_topic_category_id_fkey";
            columns: ["topic_category_id"];
            isOneToOne: false;
            referencedRelation: "topic_categories";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "seed_entry_queue_workspace_id_fkey";
            columns: ["workspace_id"];
            isOneToOne: false;
            referencedRelation: "workspaces";
            referencedColumns: ["id"];
          },
        ];
      };
      "seed_jobs": {
        Row: {
          "created_at": string;
          "dataset_id": number | null;
          "id": number;
          "kind": string;
          "parameters": NonNullable<Json>;
          "publishes": boolean;
          "status": string;
          "workspace_id": string | null;
        };
        ComputedFields: never;
        Insert: {
          "created_at"?: string;
          "dataset_id"?: number | null;
          "id"?: never;
          "kind": string;
          "parameters"?: NonNullable<Json>;
          "publishes"?: boolean;
          "status"?: string;
          "workspace_id"?: string | null;
        };
        Update: {
          "created_at"?: string;
          "dataset_id"?: number | null;
          "id"?: never;
          "kind"?: string;
          "parameters"?: NonNullable<Json>;
          "publishes"?: boolean;
          "status"?: string;
          "workspace_id"?: string | null;
        };
        Relationships: [
          {
            foreignKeyName: "seed_jobs_dataset_id_fkey";
            columns: ["dataset_id"];
            isOneToOne: false;
            referencedRelation: "seed_datasets";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "seed_jobs_workspace_id_fkey";
            columns: ["workspace_id"];
            isOneToOne: false;
            referencedRelation: "workspaces";
            referencedColumns: ["id"];
          },
        ];
      };
      "seed_task_log": {
        Row: {
          "entries": number;
          "error": string | null;
          "facts": number;
          "finished_at": string;
          "proposals": number;
          "seed_job_id": number;
          "started_at": string | null;
          "worker": string | null;
        };
        ComputedFields: never;
        Insert: {
          "entries"?: number;
          "error"?: string | null;
          "facts"?: number;
          "finished_at"?: string;
          "proposals"?: number;
          "seed_job_id": number;
          "started_at"?: string | null;
          "worker"?: string | null;
        };
        Update: {
          "entries"?: number;
          "error"?: string | null;
          "facts"?: number;
          "finished_at"?: string;
          "proposals"?: number;
          "seed_job_id"?: number;
          "started_at"?: string | null;
          "worker"?: string | null;
        };
        Relationships: [
          {
            foreignKeyName: "seed_task_log_seed_job_id_fkey";
            columns: ["seed_job_id"];
            isOneToOne: false;
            referencedRelation: "seed_job_reports";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "seed_task_log_seed_job_id_fkey";
            columns: ["seed_job_id"];
            isOneToOne: false;
            referencedRelation: "seed_jobs";
            referencedColumns: ["id"];
          },
        ];
      };
      "seed_topic_quotas": {
        Row: {
          "facts": number;
          "publishes": boolean;
          "topic_category_id": string;
        };
        ComputedFields: never;
        Insert: {
          "facts": number;
          "publishes"?: boolean;
          "topic_category_id": string;
        };
        Update: {
          "facts"?: number;
          "publishes"?: boolean;
          "topic_category_id"?: string;
        };
        Relationships: [
          {
            foreignKeyName: "seed_topic_quotas_topic_category_id_fkey";
            columns: ["topic_category_id"];
            isOneToOne: true;
            referencedRelation: "topic_categories";
            referencedColumns: ["id"];
          },
        ];
      };
      "settings": {
        Row: {
          "choices": (string)[] | null;
          "description": string;
          "key": string;
          "maximum": number | null;
          "minimum": number | null;
          "pattern": string | null;
          "value": string;
        };
        ComputedFields: never;
        Insert: {
          "choices"?: (string)[] | null;
          "description": string;
          "key": string;
          "maximum"?: number | null;
          "minimum"?: number | null;
          "pattern"?: string | null;
          "value": string;
        };
        Update: {
          "choices"?: (string)[] | null;
          "description"?: string;
          "key"?: string;
          "maximum"?: number | null;
          "minimum"?: number | null;
          "pattern"?: string | null;
          "value"?: string;
        };
        Relationships: [];
      };
      "source_catalog_dataset_versions": {
        Row: {
          "catalog_checksum": string;
          "ingested_at": string;
          "metadata": NonNullable<Json>;
          "origin": string;
          "source_count": number;
          "version": string;
        };
        ComputedFields: never;
        Insert: {
          "catalog_checksum": string;
          "ingested_at"?: string;
          "metadata"?: NonNullable<Json>;
          "origin": string;
          "source_count": number;
          "version": string;
        };
        Update: {
          "catalog_checksum"?: string;
          "ingested_at"?: string;
          "metadata"?: NonNullable<Json>;
          "origin"?: string;
          "source_count"?: number;
          "version"?: string;
        };
        Relationships: [];
      };
      "source_catalog_entries": {
        Row: {
          "active": boolean;
          "catalog_origin": string;
          "catalog_version": string | null;
          "categories": NonNullable<Json>;
          "consecutive_failures": number;
          "created_at": string;
          "failure_count": number;
          "feed_host": string | null;
          "feed_url": string | null;
          "found_url": string | null;
          "icon_resolved_at": string | null;
          "icon_url": string | null;
          "id": string;
          "ingest_enabled": boolean;
          "language": string;
          "last_error_code": string | null;
          "last_error_message": string | null;
          "last_fetch_status": string | null;
          "last_fetched_at": string | null;
          "last_seen": Json | null;
          "lease_token": string | null;
          "leased_until": string | null;
          "moved_to": string | null;
          "name": string;
          "next_poll_at": string;
          "poll_count": number;
          "recent_items": number | null;
          "recent_since": string | null;
          "region": string;
          "rests_until": string | null;
          "selection_count": number;
          "site_url": string | null;
          "source_id": number;
          "tier": Database["public"]["Enums"]["source_tier"];
          "type": Database["public"]["Enums"]["source_type"];
          "updated_at": string;
          "workspace_id": string | null;
        };
        ComputedFields: never;
        Insert: {
          "active"?: boolean;
          "catalog_origin"?: string;
          "catalog_version"?: string | null;
          "categories"?: NonNullable<Json>;
          "consecutive_failures"?: number;
          "created_at"?: string;
          "failure_count"?: number;
          "feed_host"?: never;
          "feed_url"?: string | null;
          "found_url"?: string | null;
          "icon_resolved_at"?: string | null;
          "icon_url"?: string | null;
          "id": string;
          "ingest_enabled"?: boolean;
          "language"?: string;
          "last_error_code"?: string | null;
          "last_error_message"?: string | null;
          "last_fetch_status"?: string | null;
          "last_fetched_at"?: string | null;
          "last_seen"?: Json | null;
          "lease_token"?: string | null;
          "leased_until"?: string | null;
          "moved_to"?: string | null;
          "name": string;
          "next_poll_at"?: string;
          "poll_count"?: number;
          "recent_items"?: number | null;
          "recent_since"?: string | null;
          "region"?: string;
          "rests_until"?: string | null;
          "selection_count"?: number;
          "site_url"?: string | null;
          "source_id"?: never;
          "tier"?: Database["public"]["Enums"]["source_tier"];
          "type"?: Database["public"]["Enums"]["source_type"];
          "updated_at"?: string;
          "workspace_id"?: string | null;
        };
        Update: {
          "active"?: boolean;
          "catalog_origin"?: string;
          "catalog_version"?: string | null;
          "categories"?: NonNullable<Json>;
          "consecutive_failures"?: number;
          "created_at"?: string;
          "failure_count"?: number;
          "feed_host"?: never;
          "feed_url"?: string | null;
          "found_url"?: string | null;
          "icon_resolved_at"?: string | null;
          "icon_url"?: string | null;
          "id"?: string;
          "ingest_enabled"?: boolean;
          "language"?: string;
          "last_error_code"?: string | null;
          "last_error_message"?: string | null;
          "last_fetch_status"?: string | null;
          "last_fetched_at"?: string | null;
          "last_seen"?: Json | null;
          "lease_token"?: string | null;
          "leased_until"?: string | null;
          "moved_to"?: string | null;
          "name"?: string;
          "next_poll_at"?: string;
          "poll_count"?: number;
          "recent_items"?: number | null;
          "recent_since"?: string | null;
          "region"?: string;
          "rests_until"?: string | null;
          "selection_count"?: number;
          "site_url"?: string | null;
          "source_id"?: never;
          "tier"?: Database["public"]["Enums"]["source_tier"];
          "type"?: Database["public"]["Enums"]["source_type"];
          "updated_at"?: string;
          "workspace_id"?: string | null;
        };
        Relationships: [
          {
            foreignKeyName: "source_catalog_entries_workspace_id_fkey";
            columns: ["workspace_id"];
            isOneToOne: false;
            referencedRelation: "workspaces";
            referencedColumns: ["id"];
          },
        ];
      };
      "stories": {
        Row: {
          "agreement_points": number;
          "article_count": number;
          "category": string | null;
          "citations": Json | null;
          "created_at": string;
          "first_published_at": string;
          "fresh_rank": number | null;
          "id": string;
          "language": string;
          "last_published_at": string;
          "merged_into": string | null;
          "method": string;
          "provider": string | null;
          "publishers": (string)[];
          "revision": number;
          "source_points": number;
          "steady_rank": number | null;
          "summary": string;
          "tier_points": number;
          "title": string;
          "topic_category_id": string | null;
          "updated_at": string;
          "workspace_id": string | null;
        };
        ComputedFields: never;
        Insert: {
          "agreement_points"?: number;
          "article_count"?: number;
          "category"?: string | null;
          "citations"?: Json | null;
          "created_at"?: string;
          "first_published_at"?: string;
          "fresh_rank"?: never;
          "id"?: string;
          "language"?: string;
          "last_published_at"?: string;
          "merged_into"?: string | null;
          "method"?: string;
          "provider"?: string | null;
          "publishers"?: (string)[];
          "revision"?: number;
          "source_points"?: number;
          "steady_rank"?: never;
          "summary"?: string;
          "tier_points"?: number;
          "title": string;
          "topic_category_id"?: string | null;
          "updated_at"?: string;
          "workspace_id"?: string | null;
        };
        Update: {
          "agreement_points"?: number;
          "article_count"?: number;
          "category"?: string | null;
          "citations"?: Json | null;
          "created_at"?: string;
          "first_published_at"?: string;
          "fresh_rank"?: never;
          "id"?: string;
          "language"?: string;
          "last_published_at"?: string;
          "merged_into"?: string | null;
          "method"?: string;
          "provider"?: string | null;
          "publishers"?: (string)[];
          "revision"?: number;
          "source_points"?: number;
          "steady_rank"?: never;
          "summary"?: string;
          "tier_points"?: number;
          "title"?: string;
          "topic_category_id"?: string | null;
          "updated_at"?: string;
          "workspace_id"?: string | null;
        };
        Relationships: [
          {
            foreignKeyName: "stories_merged_into_fkey";
            columns: ["merged_into"];
            isOneToOne: false;
            referencedRelation: "ranked_stories";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "stories_merged_into_fkey";
            columns: ["merged_into"];
            isOneToOne: false;
            referencedRelation: "stories";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "stories_topic_category_id_fkey";
            columns: ["topic_category_id"];
            isOneToOne: false;
            referencedRelation: "topic_categories";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "stories_workspace_id_fkey";
            columns: ["workspace_id"];
            isOneToOne: false;
            referencedRelation: "workspaces";
            referencedColumns: ["id"];
          },
        ];
      };
      "story_articles": {
        Row: {
          "article_id": number;
          "published_at": string;
          "report_key": number | null;
          "story_id": string;
          "tier": Database["public"]["Enums"]["source_tier"];
        };
        ComputedFields: never;
        Insert: {
          "article_id": number;
          "published_at": string;
          "report_key"?: number | null;
          "story_id": string;
          "tier": Database["public"]["Enums"]["source_tier"];
        };
        Update: {
          "article_id"?: number;
          "published_at"?: string;
          "report_key"?: number | null;
          "story_id"?: string;
          "tier"?: Database["public"]["Enums"]["source_tier"];
        };
        Relationships: [
          {
            foreignKeyName: "story_articles_article_id_fkey";
            columns: ["article_id"];
            isOneToOne: true;
            referencedRelation: "articles";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "story_articles_story_id_fkey";
            columns: ["story_id"];
            isOneToOne: false;
            referencedRelation: "ranked_stories";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "story_articles_story_id_fkey";
            columns: ["story_id"];
            isOneToOne: false;
            referencedRelation: "stories";
            referencedColumns: ["id"];
          },
        ];
      };
      "story_syntheses": {
        Row: {
          "attempt_count": number;
          "attempted_at": string | null;
          "cited_ids": (number)[];
          "details": (number)[] | null;
          "draft": Json | null;
          "due_at": string | null;
          "outcome": string | null;
          "rank": number;
          "story_id": string;
          "workspace_id": string | null;
        };
        ComputedFields: never;
        Insert: {
          "attempt_count"?: number;
          "attempted_at"?: string | null;
          "cited_ids"?: (number)[];
          "details"?: (number)[] | null;
          "draft"?: Json | null;
          "due_at"?: string | null;
          "outcome"?: string | null;
          "rank": number;
          "story_id": string;
          "workspace_id"?: string | null;
        };
        Update: {
          "attempt_count"?: number;
          "attempted_at"?: string | null;
          "cited_ids"?: (number)[];
          "details"?: (number)[] | null;
          "draft"?: Json | null;
          "due_at"?: string | null;
          "outcome"?: string | null;
          "rank"?: number;
          "story_id"?: string;
          "workspace_id"?: string | null;
        };
        Relationships: [
          {
            foreignKeyName: "story_syntheses_story_id_fkey";
            columns: ["story_id"];
            isOneToOne: true;
            referencedRelation: "ranked_stories";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "story_syntheses_story_id_fkey";
            columns: ["story_id"];
            isOneToOne: true;
            referencedRelation: "stories";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "story_syntheses_workspace_id_fkey";
            columns: ["workspace_id"];
            isOneToOne: false;
            referencedRelation: "workspaces";
            referencedColumns: ["id"];
          },
        ];
      };
      "super_fact_links": {
        Row: {
          "fact_record_id": string;
          "super_fact_id": string;
        };
        ComputedFields: never;
        Insert: {
          "fact_record_id": string;
          "super_fact_id": string;
        };
        Update: {
          "fact_record_id"?: string;
          "super_fact_id"?: string;
        };
        Relationships: [
          {
            foreignKeyName: "super_fact_links_fact_record_id_fkey";
            columns: ["fact_record_id"];
            isOneToOne: false;
            referencedRelation: "fact_records";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "super_fact_links_fact_record_id_fkey";
            columns: ["fact_record_id"];
            isOneToOne: false;
            referencedRelation: "seed_cell_evidence";
            referencedColumns: ["fact_record_id"];
          },
          {
            foreignKeyName: "super_fact_links_super_fact_id_fkey";
            columns: ["super_fact_id"];
            isOneToOne: false;
            referencedRelation: "fact_records";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "super_fact_links_super_fact_id_fkey";
            columns: ["super_fact_id"];
            isOneToOne: false;
            referencedRelation: "seed_cell_evidence";
            referencedColumns: ["fact_record_id"];
          },
        ];
      };
      "synthesis_outcomes": {
        Row: {
          "count": number;
          "day": string;
          "outcome": string;
        };
        ComputedFields: never;
        Insert: {
          "count": number;
          "day": string;
          "outcome": string;
        };
        Update: {
          "count"?: number;
          "day"?: string;
          "outcome"?: string;
        };
        Relationships: [];
      };
      "topic_categories": {
        Row: {
          "created_at": string;
          "depth": number;
          "id": string;
          "is_active": boolean;
          "is_catch_all": boolean;
          "name": string;
          "parent_depth": number | null;
          "parent_id": string | null;
          "slug": string;
        };
        ComputedFields: never;
        Insert: {
          "created_at"?: string;
          "depth"?: number;
          "id"?: string;
          "is_active"?: boolean;
          "is_catch_all"?: boolean;
          "name": string;
          "parent_depth"?: never;
          "parent_id"?: string | null;
          "slug": string;
        };
        Update: {
          "created_at"?: string;
          "depth"?: number;
          "id"?: string;
          "is_active"?: boolean;
          "is_catch_all"?: boolean;
          "name"?: string;
          "parent_depth"?: never;
          "parent_id"?: string | null;
          "slug"?: string;
        };
        Relationships: [
          {
            foreignKeyName: "parent_is_one_level_up";
            columns: ["parent_id", "parent_depth"];
            isOneToOne: false;
            referencedRelation: "topic_categories";
            referencedColumns: ["id", "depth"];
          },
        ];
      };
      "topic_category_aliases": {
        Row: {
          "created_at": string;
          "external_slug": string;
          "id": string;
          "is_native": boolean;
          "provider": string | null;
          "topic_category_id": string;
        };
        ComputedFields: never;
        Insert: {
          "created_at"?: string;
          "external_slug": string;
          "id"?: string;
          "is_native"?: boolean;
          "provider"?: string | null;
          "topic_category_id": string;
        };
        Update: {
          "created_at"?: string;
          "external_slug"?: string;
          "id"?: string;
          "is_native"?: boolean;
          "provider"?: string | null;
          "topic_category_id"?: string;
        };
        Relationships: [
          {
            foreignKeyName: "topic_category_aliases_topic_category_id_fkey";
            columns: ["topic_category_id"];
            isOneToOne: false;
            referencedRelation: "topic_categories";
            referencedColumns: ["id"];
          },
        ];
      };
      "unmapped_category_log": {
        Row: {
          "external_slug": string;
          "from_public": boolean;
          "id": string;
          "logged_at": string;
          "provider": string | null;
          "story_id": string | null;
          "workspace_id": string | null;
        };
        ComputedFields: never;
        Insert: {
          "external_slug": string;
          "from_public"?: boolean;
          "id"?: string;
          "logged_at"?: string;
          "provider"?: string | null;
          "story_id"?: string | null;
          "workspace_id"?: string | null;
        };
        Update: {
          "external_slug"?: string;
          "from_public"?: boolean;
          "id"?: string;
          "logged_at"?: string;
          "provider"?: string | null;
          "story_id"?: string | null;
          "workspace_id"?: string | null;
        };
        Relationships: [
          {
            foreignKeyName: "unmapped_category_log_story_id_fkey";
            columns: ["story_id"];
            isOneToOne: false;
            referencedRelation: "ranked_stories";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "unmapped_category_log_story_id_fkey";
            columns: ["story_id"];
            isOneToOne: false;
            referencedRelation: "stories";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "unmapped_category_log_workspace_id_fkey";
            columns: ["workspace_id"];
            isOneToOne: false;
            referencedRelation: "workspaces";
            referencedColumns: ["id"];
          },
        ];
      };
      "wire_tokens": {
        Row: {
          "issued_at": string;
          "source_id": number;
          "token_hash": string;
        };
        ComputedFields: never;
        Insert: {
          "issued_at"?: string;
          "source_id": number;
          "token_hash": string;
        };
        Update: {
          "issued_at"?: string;
          "source_id"?: number;
          "token_hash"?: string;
        };
        Relationships: [
          {
            foreignKeyName: "wire_tokens_source_id_fkey";
            columns: ["source_id"];
            isOneToOne: true;
            referencedRelation: "source_catalog_entries";
            referencedColumns: ["source_id"];
          },
        ];
      };
      "workspace_members": {
        Row: {
          "role": string;
          "user_id": string;
          "workspace_id": string;
        };
        ComputedFields: never;
        Insert: {
          "role": string;
          "user_id": string;
          "workspace_id": string;
        };
        Update: {
          "role"?: string;
          "user_id"?: string;
          "workspace_id"?: string;
        };
        Relationships: [
          {
            foreignKeyName: "workspace_members_workspace_id_fkey";
            columns: ["workspace_id"];
            isOneToOne: false;
            referencedRelation: "workspaces";
            referencedColumns: ["id"];
          },
        ];
      };
      "workspaces": {
        Row: {
          "created_at": string;
          "id": string;
          "is_being_erased": boolean;
          "name": string;
        };
        ComputedFields: never;
        Insert: {
          "created_at"?: string;
          "id"?: string;
          "is_being_erased"?: boolean;
          "name": string;
        };
        Update: {
          "created_at"?: string;
          "id"?: string;
          "is_being_erased"?: boolean;
          "name"?: string;
        };
        Relationships: [];
      };
    };
    Views: {
      "article_sources": {
        Row: {
          "article_id": number | null;
          "guid_key": string | null;
          "source_id": number | null;
        };
        ComputedFields: never;
        Relationships: [];
      };
      "backlog": {
        Row: {
          "briefly_held_kinds": number | null;
          "due_pages": number | null;
          "due_providers": number | null;
          "due_sources": number | null;
          "leased_jobs": number | null;
          "leased_lanes": number | null;
          "leased_pages": number | null;
          "leased_sources": number | null;
          "model_runs": number | null;
          "ready_jobs": number | null;
          "ready_lanes": number | null;
          "wanted_model_runs": number | null;
        };
        ComputedFields: never;
        Relationships: [];
      };
      "database_size": {
        Row: {
          "ceiling_mb": number | null;
          "ingestion_is_paused": boolean | null;
          "megabytes": number | null;
        };
        ComputedFields: never;
        Relationships: [];
      };
      "latest_catalog": {
        Row: {
          "catalog_checksum": string;
          "ingested_at": string;
          "metadata": NonNullable<Json>;
          "origin": string;
          "source_count": number;
          "version": string;
        };
        ComputedFields: never;
        Relationships: [];
      };
      "queue_depths": {
        Row: {
          "delayed": number | null;
          "kind": string | null;
          "needs_model": boolean | null;
          "ready": number | null;
          "resumes_at": string | null;
          "running": number | null;
          "waiting_for": string | null;
        };
        ComputedFields: never;
        Relationships: [];
      };
      "ranked_stories": {
        Row: {
          "agreement_points": number;
          "article_count": number;
          "category": string | null;
          "citations": Json | null;
          "confidence": number | null;
          "first_published_at": string;
          "id": string;
          "language": string;
          "last_published_at": string;
          "method": string;
          "publishers": (string)[];
          "recency_points": number | null;
          "source_points": number;
          "summary": string;
          "tier_points": number;
          "title": string;
          "topic": string | null;
          "topic_category_id": string | null;
          "workspace_id": string | null;
        };
        ComputedFields: never;
        Relationships: [
          {
            foreignKeyName: "stories_topic_category_id_fkey";
            columns: ["topic_category_id"];
            isOneToOne: false;
            referencedRelation: "topic_categories";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "stories_workspace_id_fkey";
            columns: ["workspace_id"];
            isOneToOne: false;
            referencedRelation: "workspaces";
            referencedColumns: ["id"];
          },
        ];
      };
      "seed_cell_evidence": {
        Row: {
          "column_name": string | null;
          "fact_record_id": string;
          "file": string;
          "row_number": number | null;
          "sheet": string | null;
          "value": Json | null;
        };
        ComputedFields: never;
        Relationships: [];
      };
      "seed_job_reports": {
        Row: {
          "cost_usd": number | null;
          "created_at": string;
          "dataset_id": number | null;
          "entries": number | null;
          "errors": (string)[] | null;
          "facts": number | null;
          "failed_tasks": number | null;
          "id": number;
          "kind": string;
          "last_worked_at": string | null;
          "open_tasks": number | null;
          "parameters": NonNullable<Json>;
          "proposals": number | null;
          "status": string | null;
          "waiting_for": string | null;
          "workspace_id": string | null;
        };
        ComputedFields: never;
        Relationships: [
          {
            foreignKeyName: "seed_jobs_dataset_id_fkey";
            columns: ["dataset_id"];
            isOneToOne: false;
            referencedRelation: "seed_datasets";
            referencedColumns: ["id"];
          },
          {
            foreignKeyName: "seed_jobs_workspace_id_fkey";
            columns: ["workspace_id"];
            isOneToOne: false;
            referencedRelation: "workspaces";
            referencedColumns: ["id"];
          },
        ];
      };
      "seed_progress": {
        Row: {
          "entries_by_status": Json | null;
          "eta_seconds": number | null;
          "facts_by_source_type": Json | null;
          "open_tasks": number | null;
          "spend_usd": number | null;
          "unmapped_labels": Json | null;
        };
        ComputedFields: never;
        Relationships: [];
      };
      "seed_workers": {
        Row: {
          "entries": number | null;
          "entries_per_minute": number | null;
          "facts": number | null;
          "last_worked_at": string | null;
          "tasks": number | null;
          "worker": string | null;
        };
        ComputedFields: never;
        Relationships: [];
      };
      "source_health": {
        Row: {
          "articles_24h": number | null;
          "consecutive_failures": number;
          "error_rate": number | null;
          "id": string;
          "is_quiet": boolean | null;
          "last_article_at": string | null;
          "last_error_code": string | null;
          "last_error_message": string | null;
          "last_fetched_at": string | null;
          "moved_to": string | null;
          "name": string;
          "next_poll_at": string | null;
          "status": string | null;
          "workspace_id": string | null;
        };
        ComputedFields: never;
        Relationships: [
          {
            foreignKeyName: "source_catalog_entries_workspace_id_fkey";
            columns: ["workspace_id"];
            isOneToOne: false;
            referencedRelation: "workspaces";
            referencedColumns: ["id"];
          },
        ];
      };
      "spend_today": {
        Row: {
          "limit_usd": number | null;
          "name": string | null;
          "spent_usd": number | null;
          "workspace_id": string | null;
        };
        ComputedFields: never;
        Relationships: [];
      };
      "synthesis_pass_rate": {
        Row: {
          "attempts": number | null;
          "day": string;
          "failures": Json | null;
          "pass_rate": number | null;
          "passed": number | null;
        };
        ComputedFields: never;
        Relationships: [];
      };
      "unmapped_categories": {
        Row: {
          "example_headline": string | null;
          "external_slug": string | null;
          "last_logged_at": string | null;
          "misses": number | null;
          "provider": string | null;
          "suggested_topic": string | null;
        };
        ComputedFields: never;
        Relationships: [];
      };
    };
    Functions: {
      "add_custom_source": {
        Args: {
          "categories"?: (string)[];
          "is_feed"?: boolean;
          "language"?: string;
          "name"?: string;
          "url": string;
          "workspace": string;
        };
        Returns: string;
      };
      "add_seed_entries": { Args: { "entries": Json; "job_id": number }; Returns: undefined };
      "add_topic_alias": { Args: { "label": string; "provider"?: string; "topic": string }; Returns: undefined };
      "approve_facts": { Args: { "fact_ids": (string)[] }; Returns: Json };
      "begin_model_run": { Args: Record<PropertyKey, never>; Returns: Json };
      "begin_run": { Args: { "function_name": string }; Returns: number };
      "begin_seed_rollback": { Args: { "selection": Json }; Returns: undefined };
      "begin_seed_upload": { Args: { "changes": Json; "dataset": Json; "workspace_id"?: string }; Returns: Json };
      "catalog_revision": { Args: { "include_inactive"?: boolean }; Returns: string };
      "change_seed_entries": { Args: { "entries": Json; "job_id": number }; Returns: undefined };
      "change_setting": {
        Args: { "key": string; "value": string };
        Returns: {
          "choices": (string)[] | null;
          "description": string;
          "key": string;
          "maximum": number | null;
          "minimum": number | null;
          "pattern": string | null;
          "value": string;
        }[];
        SetofOptions: {
          from: "*";
          to: "settings";
          isOneToOne: false;
          isSetofReturn: true;
        };
      };
      "claim_due_sources": { Args: { "max_count": number; "max_per_host": number }; Returns: Json };
      "claim_icon_searches": { Args: { "max_count": number }; Returns: Json };
      "claim_jobs": { Args: { "kind": string; "max_count": number }; Returns: Json };
      "claim_model_jobs": { Args: { "kinds": Json }; Returns: Json };
      "claim_provider_request": { Args: { "provider": string }; Returns: Json };
      "claim_unplaced_articles": { Args: { "max_count": number; "max_length": number }; Returns: Json };
      "claim_wanted_pages": { Args: { "max_count": number; "max_per_host": number }; Returns: Json };
      "clean_up": { Args: Record<PropertyKey, never>; Returns: Json };
      "clean_up_seeded_facts": { Args: { "dry_run"?: boolean; "request"?: Json }; Returns: Json };
      "commit_cell_facts": { Args: { "lease": Json; "readings": Json; "worker": Json }; Returns: number };
      "commit_explosion": { Args: { "claims": Json; "lease": Json; "spinoffs": Json; "worker": Json }; Returns: Json };
      "commit_extracted_facts": { Args: { "results": Json }; Returns: number };
      "commit_fact_checks": { Args: { "leases": Json; "verdicts": Json }; Returns: Json };
      "commit_fact_rewrites": {
        Args: { "kind": string; "lease": Json; "rewrites": Json; "worker": Json };
        Returns: Json;
      };
      "commit_model_challenges": { Args: { "lease": Json; "results": Json }; Returns: number };
      "commit_proposed_entries": {
        Args: { "kind": string; "lease": Json; "names": (string)[]; "worker": Json };
        Returns: Json;
      };
      "commit_rule_challenges": { Args: { "leases": Json; "results": Json }; Returns: number };
      "commit_story_reading": {
        Args: { "claims": Json; "details"?: (number)[]; "last_article_id"?: number; "lease": Json };
        Returns: Json;
      };
      "commit_super_facts": { Args: { "claims": Json; "lease": Json; "worker": Json }; Returns: Json };
      "commit_synthesis": { Args: { "attempt"?: Json; "lease": Json }; Returns: Json };
      "commit_synthesis_checks": { Args: { "leases": Json; "verdicts": Json }; Returns: Json };
      "connect_schedules": { Args: { "project_url": string; "secret_key": string }; Returns: undefined };
      "continue_erasures": { Args: { "leases": Json }; Returns: undefined };
      "continue_seed_rollback": { Args: { "selection": Json }; Returns: boolean };
      "create_workspace": { Args: { "name": string }; Returns: string };
      "declare_provider_keys": { Args: { "key_hashes": Json }; Returns: (string)[] };
      "defer_jobs": { Args: { "delay_seconds"?: number; "kind": string; "leases": Json }; Returns: number };
      "deselect_sources": { Args: { "sources": (string)[]; "workspace": string }; Returns: number };
      "diagnose": { Args: Record<PropertyKey, never>; Returns: Json };
      "edit_fact": { Args: { "fact_id": string; "statement": string }; Returns: Json };
      "end_model_pauses": { Args: Record<PropertyKey, never>; Returns: undefined };
      "end_model_run": { Args: { "run_id": number }; Returns: undefined };
      "enqueue_jobs": { Args: { "kind": string; "payloads": Json }; Returns: number };
      "erase_source": { Args: { "remove"?: boolean; "source": string }; Returns: Json };
      "erase_workspace": { Args: { "workspace": string }; Returns: Json };
      "explode_seed_entries": { Args: { "dry_run"?: boolean; "request"?: Json }; Returns: Json };
      "export_articles": { Args: { "after_id": number; "max_count": number }; Returns: Json };
      "fail_jobs": { Args: { "failures": Json; "kind": string }; Returns: undefined };
      "find_seed_datasets": { Args: { "file": string; "names": (string)[]; "workspace_id"?: string }; Returns: Json };
      "find_stalls": { Args: Record<PropertyKey, never>; Returns: (string)[] };
      "find_super_facts": { Args: { "dry_run"?: boolean; "request"?: Json }; Returns: Json };
      "finish_model_call": {
        Args: { "call_id": number; "ending"?: Json; "pause_seconds"?: (number)[] };
        Returns: undefined;
      };
      "finish_run": {
        Args: { "cpu_ms": number; "error"?: string; "report"?: Json; "run_id": number; "wake"?: (string)[] };
        Returns: undefined;
      };
      "finish_seed_upload": { Args: { "job_id": number }; Returns: undefined };
      "generate_seed_entries": { Args: { "dry_run"?: boolean; "request": Json }; Returns: Json };
      "get_active_topic_categories": {
        Args: { "max_depth"?: number };
        Returns: {
          "created_at": string;
          "depth": number;
          "id": string;
          "is_active": boolean;
          "is_catch_all": boolean;
          "name": string;
          "parent_depth": number | null;
          "parent_id": string | null;
          "slug": string;
        }[];
        SetofOptions: {
          from: "*";
          to: "topic_categories";
          isOneToOne: false;
          isSetofReturn: true;
        };
      };
      "get_activity": { Args: { "days"?: number }; Returns: Json };
      "get_challenge_chain": { Args: { "challenge_id": string }; Returns: Json };
      "get_changes": {
        Args: { "cursor"?: string; "max_count"?: number; "query"?: string; "workspace"?: string };
        Returns: Json;
      };
      "get_fact": { Args: { "fact_id": string }; Returns: Json };
      "get_fact_schema": { Args: { "topic_id"?: string }; Returns: Json };
      "get_provider_categories": { Args: { "provider": string }; Returns: string[] };
      "get_quiz": {
        Args: {
          "as_of"?: string;
          "dataset"?: number;
          "days"?: number;
          "include_sensitive"?: boolean;
          "language"?: string;
          "max_count"?: number;
          "seed"?: string;
          "styles"?: (string)[];
          "topic"?: string;
          "workspace"?: string;
        };
        Returns: Json;
      };
      "get_quote_context": { Args: { "article_id": number; "fact_id": string }; Returns: Json };
      "get_story": { Args: { "story_id": string }; Returns: Json };
      "grade_answer": { Args: { "answer": string; "challenge_id": string }; Returns: Json };
      "hold_jobs": { Args: { "kinds": (string)[]; "reason": string; "seconds": number }; Returns: undefined };
      "list_challenges": {
        Args: {
          "cursor"?: string;
          "dataset"?: number;
          "drafts"?: boolean;
          "max_count"?: number;
          "style"?: string;
          "topic"?: string;
          "workspace"?: string;
        };
        Returns: Json;
      };
      "list_facts": {
        Args: {
          "cursor"?: string;
          "language"?: string;
          "max_count"?: number;
          "source_type"?: string;
          "story_id"?: string;
          "topic"?: string;
          "workspace"?: string;
        };
        Returns: Json;
      };
      "list_operators": {
        Args: Record<PropertyKey, never>;
        Returns: {
          "email": string;
          "role": string;
        }[];
      };
      "list_schedules": { Args: Record<PropertyKey, never>; Returns: Json };
      "list_seed_entries": { Args: { "filter"?: Json }; Returns: Json };
      "list_seed_quotas": {
        Args: Record<PropertyKey, never>;
        Returns: {
          "facts": number;
          "publishes": boolean;
          "quota": number;
          "topic": string;
        }[];
      };
      "list_source_health": {
        Args: { "cursor"?: string; "max_count"?: number; "status"?: string; "workspace"?: string };
        Returns: Json;
      };
      "list_sources": { Args: { "include_inactive"?: boolean }; Returns: Json };
      "list_stories": {
        Args: {
          "cursor"?: string;
          "language"?: string;
          "max_count"?: number;
          "since"?: string;
          "source"?: string;
          "topic"?: string;
          "until"?: string;
          "workspace"?: string;
        };
        Returns: Json;
      };
      "list_workspace_members": { Args: { "workspace": string }; Returns: Json };
      "list_workspaces": { Args: Record<PropertyKey, never>; Returns: Json };
      "make_sources_due": { Args: Record<PropertyKey, never>; Returns: undefined };
      "match_seed_labels": { Args: { "label_lists": Json }; Returns: Json };
      "my_operator_role": { Args: Record<PropertyKey, never>; Returns: string };
      "park_jobs": { Args: { "kind": string; "owner": Json; "reason": string; "seconds": number }; Returns: undefined };
      "place_articles": {
        Args: {
          "claimed_ids": (number)[];
          "counts": (number)[];
          "lane_id": number;
          "leads": (string)[];
          "lease_token": string;
          "placements": Json;
          "terms": (number)[];
        };
        Returns: number;
      };
      "preview_seed_publication": { Args: { "selection"?: Json }; Returns: Json };
      "preview_seed_rollback": { Args: { "selection": Json }; Returns: Json };
      "publish_seed_drafts": { Args: { "made_until": string; "selection": Json }; Returns: number };
      "push_articles": { Args: { "items": Json; "source": string }; Returns: Json };
      "read_fact_group": { Args: { "fact_ids": (string)[]; "job_id": number }; Returns: Json };
      "read_fact_rewrites": { Args: { "fact_ids": (string)[]; "job_id": number }; Returns: Json };
      "read_for_challenges": { Args: { "fact_ids": (string)[] }; Returns: Json };
      "read_for_explosion": { Args: { "entry_id": string; "job_id": number }; Returns: Json };
      "read_for_extraction": { Args: { "article_ids": (number)[]; "max_length": number }; Returns: Json };
      "read_for_generation": { Args: { "job_id": number; "topic_id": string }; Returns: Json };
      "read_lane_terms": { Args: { "lane_id": number; "terms": (number)[] }; Returns: Json };
      "read_pending_facts": { Args: { "fact_ids": (string)[] }; Returns: Json };
      "read_probe": { Args: { "request_id": number }; Returns: Json };
      "read_seed_dataset": { Args: { "after_id"?: string; "after_row"?: number; "dataset_id": number }; Returns: Json };
      "read_seed_entries": { Args: { "entry_ids": (string)[] }; Returns: Json };
      "read_story": { Args: { "max_articles": number; "max_length": number; "story_id": string }; Returns: Json };
      "read_story_profiles": { Args: { "numbers": (number)[] }; Returns: Json };
      "record_icon_searches": { Args: { "searches": Json }; Returns: undefined };
      "record_pages": { Args: { "visits": Json }; Returns: undefined };
      "record_polls": { Args: { "articles"?: Json; "polls": Json }; Returns: Json };
      "record_provider_request": {
        Args: { "articles": Json; "message"?: string; "pause_seconds": number; "provider": string; "status": string };
        Returns: Json;
      };
      "refresh_source": { Args: { "source": string }; Returns: string };
      "remove_seed_dataset": { Args: { "dataset_id": number }; Returns: boolean };
      "remove_seed_entries": { Args: { "entry_ids": (string)[]; "job_id": number }; Returns: undefined };
      "reserve_model_call": {
        Args: {
          "key_ids": (string)[];
          "model": string;
          "most_usd": number;
          "purpose": string;
          "seed_job_id"?: number;
          "workspace_id"?: string;
        };
        Returns: Json;
      };
      "resolve_topic_category": {
        Args: { "provider"?: string; "slug": string; "story_id"?: string };
        Returns: {
          "created_at": string;
          "depth": number;
          "id": string;
          "is_active": boolean;
          "is_catch_all": boolean;
          "name": string;
          "parent_depth": number | null;
          "parent_id": string | null;
          "slug": string;
        };
        SetofOptions: {
          from: "*";
          to: "topic_categories";
          isOneToOne: true;
          isSetofReturn: true;
        };
      };
      "retract_facts": { Args: { "fact_ids": (string)[] }; Returns: Json };
      "retry_dead_letters": { Args: { "ids"?: (number)[] }; Returns: number };
      "retry_seed_tasks": { Args: { "budget_usd"?: number; "selection"?: Json }; Returns: number };
      "review_facts": {
        Args: {
          "cursor"?: string;
          "language"?: string;
          "max_count"?: number;
          "source_type"?: string;
          "status": string;
          "story_id"?: string;
          "topic"?: string;
          "workspace"?: string;
        };
        Returns: Json;
      };
      "search_articles": {
        Args: {
          "cursor"?: string;
          "language"?: string;
          "max_count"?: number;
          "query": string;
          "topic"?: string;
          "workspace"?: string;
        };
        Returns: Json;
      };
      "select_sources": { Args: { "sources": (string)[]; "workspace": string }; Returns: number };
      "send_probe": { Args: { "function_name": string }; Returns: number };
      "set_fact_schema": { Args: { "fields": Json; "topic": string }; Returns: undefined };
      "set_model_price": { Args: { "price": Json }; Returns: undefined };
      "set_operator": { Args: { "email": string; "role"?: string }; Returns: undefined };
      "set_seed_quota": { Args: { "facts": number; "publishes"?: boolean; "topic": string }; Returns: undefined };
      "set_workspace_member": { Args: { "email": string; "role"?: string; "workspace": string }; Returns: undefined };
      "spend_by_purpose": { Args: { "days": number }; Returns: Json };
      "store_status": { Args: Record<PropertyKey, never>; Returns: Json };
      "sync_catalog": {
        Args: {
          "catalog": Json;
          "dry_run"?: boolean;
          "force"?: boolean;
          "only_over_bundled"?: boolean;
          "origin": string;
        };
        Returns: Json;
      };
      "take_facts_for_challenges": { Args: { "job": Json }; Returns: Json };
      "take_story_to_synthesise": {
        Args: { "lease": Json; "max_articles": number; "max_length": number };
        Returns: Json;
      };
      "top_up_topics": { Args: Record<PropertyKey, never>; Returns: number };
    };
    Enums: {
      "source_tier": "wire" | "tier1" | "tier2" | "tier3";
      "source_type": "rss" | "scraper" | "wire";
    };
    CompositeTypes: {
      [_ in never]: never;
    };
  };
};

type DatabaseWithoutInternals = Omit<Database, "__InternalSupabase">;

type DefaultSchema = DatabaseWithoutInternals[Extract<keyof Database, "public">];

export type Tables<
  DefaultSchemaTableNameOrOptions extends
    | keyof (DefaultSchema["Tables"] & DefaultSchema["Views"])
    | { schema: keyof DatabaseWithoutInternals },
  TableName extends DefaultSchemaTableNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals;
  } ? keyof (
      & DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"]
      & DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Views"]
    )
    : never = never,
> = DefaultSchemaTableNameOrOptions extends { schema: keyof DatabaseWithoutInternals } ? (
    & DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"]
    & DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Views"]
  )[TableName] extends {
    Row: infer R;
  } ? R
  : never
  : DefaultSchemaTableNameOrOptions extends keyof (DefaultSchema["Tables"] & DefaultSchema["Views"])
    ? (DefaultSchema["Tables"] & DefaultSchema["Views"])[DefaultSchemaTableNameOrOptions] extends {
      Row: infer R;
    } ? R
    : never
  : never;

export type TablesInsert<
  DefaultSchemaTableNameOrOptions extends
    | keyof DefaultSchema["Tables"]
    | { schema: keyof DatabaseWithoutInternals },
  TableName extends DefaultSchemaTableNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals;
  } ? keyof DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"]
    : never = never,
> = DefaultSchemaTableNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"][TableName] extends {
    Insert: infer I;
  } ? I
  : never
  : DefaultSchemaTableNameOrOptions extends keyof DefaultSchema["Tables"]
    ? DefaultSchema["Tables"][DefaultSchemaTableNameOrOptions] extends {
      Insert: infer I;
    } ? I
    : never
  : never;

export type TablesUpdate<
  DefaultSchemaTableNameOrOptions extends
    | keyof DefaultSchema["Tables"]
    | { schema: keyof DatabaseWithoutInternals },
  TableName extends DefaultSchemaTableNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals;
  } ? keyof DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"]
    : never = never,
> = DefaultSchemaTableNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions["schema"]]["Tables"][TableName] extends {
    Update: infer U;
  } ? U
  : never
  : DefaultSchemaTableNameOrOptions extends keyof DefaultSchema["Tables"]
    ? DefaultSchema["Tables"][DefaultSchemaTableNameOrOptions] extends {
      Update: infer U;
    } ? U
    : never
  : never;

export type Enums<
  DefaultSchemaEnumNameOrOptions extends
    | keyof DefaultSchema["Enums"]
    | { schema: keyof DatabaseWithoutInternals },
  EnumName extends DefaultSchemaEnumNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals;
  } ? keyof DatabaseWithoutInternals[DefaultSchemaEnumNameOrOptions["schema"]]["Enums"]
    : never = never,
> = DefaultSchemaEnumNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? DatabaseWithoutInternals[DefaultSchemaEnumNameOrOptions["schema"]]["Enums"][EnumName]
  : DefaultSchemaEnumNameOrOptions extends keyof DefaultSchema["Enums"]
    ? DefaultSchema["Enums"][DefaultSchemaEnumNameOrOptions]
  : never;

export type CompositeTypes<
  PublicCompositeTypeNameOrOptions extends
    | keyof DefaultSchema["CompositeTypes"]
    | { schema: keyof DatabaseWithoutInternals },
  CompositeTypeName extends PublicCompositeTypeNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals;
  } ? keyof DatabaseWithoutInternals[PublicCompositeTypeNameOrOptions["schema"]]["CompositeTypes"]
    : never = never,
> = PublicCompositeTypeNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? DatabaseWithoutInternals[PublicCompositeTypeNameOrOptions["schema"]]["CompositeTypes"][CompositeTypeName]
  : PublicCompositeTypeNameOrOptions extends keyof DefaultSchema["CompositeTypes"]
    ? DefaultSchema["CompositeTypes"][PublicCompositeTypeNameOrOptions]
  : never;

export const Constants = {
  "public": {
    Enums: {
      "source_tier": ["wire", "tier1", "tier2", "tier3"],
      "source_type": ["rss", "scraper", "wire"],
    },
  },
} as const;
